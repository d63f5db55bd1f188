#include "formats/office/grid.h"

Grid grid_new(Package *package) {
    return (Grid){.package = package, .text = g_string_new(""), .line = g_string_new("")};
}

static GString *as_pasted(const char *text) {
    bool is_quoted = *text == '"' || strchr(text, '\t');
    GString *cell = g_string_new(is_quoted ? "\"" : "");
    for (const char *at = text; *at; at++) {
        if (*at == '\r' && at[1] == '\n')
            continue;
        if (*at == '\n' || *at == '\r')
            g_string_append(cell, "\u2028");
        else if (*at == '"' && is_quoted)
            g_string_append(cell, "\"\"");
        else
            g_string_append_c(cell, *at);
    }
    return g_string_append(cell, is_quoted ? "\"" : "");
}

void grid_add_cell(Grid *grid, const char *text, uint64_t times) {
    g_assert(times > 0 && grid->column >= grid->tabs_written);
    if (*text && !grid->package->is_refused) {
        g_autoptr(GString) cell = as_pasted(text);
        package_append(grid->package, grid->line, "\t", 1, grid->column - grid->tabs_written);
        package_append(grid->package, grid->line, cell->str, cell->len, 1);
        g_string_prepend_c(cell, '\t');
        package_append(grid->package, grid->line, cell->str, cell->len, times - 1);
        grid->tabs_written = grid->column + times - 1;
    }
    grid->column += times;
}

void grid_end_row(Grid *grid, uint64_t times) {
    g_assert(times > 0 && grid->row >= grid->rows_written);
    if (grid->line->len > 0) {
        grid->package->room += grid->line->len; /* it only moves into the text */
        g_string_append_c(grid->line, '\n');
        package_append(grid->package, grid->text, "\n", 1, grid->row - grid->rows_written);
        package_append(grid->package, grid->text, grid->line->str, grid->line->len, times);
        grid->rows_written = grid->row + times;
    }
    g_string_truncate(grid->line, 0);
    grid->row += times;
    grid->column = grid->tabs_written = 0;
}

void grid_add_paragraph(Grid *grid, const char *text) {
    package_append(grid->package, grid->line, text, strlen(text), 1);
    grid_end_row(grid, 1);
}

GBytes *grid_finish(Grid *grid) {
    g_string_free(grid->line, true);
    return g_string_free_to_bytes(grid->text);
}
