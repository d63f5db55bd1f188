/* Cells and rows to tab-separated lines. Empty ones are only counted until something follows them,
 * since a spreadsheet may end with a million. */
#pragma once

#include "formats/office/package.h"

typedef struct {
    Package *package;
    GString *text, *line;
    uint64_t row, column; /* where the next cell goes, from 0; they may be moved forward */
    uint64_t rows_written, tabs_written;
} Grid;

Grid grid_new(Package *package);
void grid_add_cell(Grid *grid, const char *text, uint64_t times);
void grid_end_row(Grid *grid, uint64_t times);
/* Text outside any table, as it is. */
void grid_add_paragraph(Grid *grid, const char *text);
/* Frees the grid. Each line of the text ends with a line feed. */
GBytes *grid_finish(Grid *grid);
