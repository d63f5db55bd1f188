/* Columns are told by a row of headers, or else by what they hold. */
#include "formats/list/columns.h"

#include "formats/list/chains.h"
#include "formats/read/table.h"

#define FIRST_NAMES                                                                                \
    "prenom|prenoms|prenom s|prenom de l eleve|prenom eleve|prenom usuel|first "                   \
    "name|firstname|given name|forename"
#define FAMILY_NAMES                                                                               \
    "nom|noms|nom de famille|nom de l eleve|nom eleve|nom d usage|name|last name|lastname|family " \
    "name|surname"
#define PUPILS                                                                                     \
    "eleve|eleves|enfant|auteur|auteurs|auteur e|autrice|joueur|nom prenom|prenom nom|nom et "     \
    "prenom|prenom et nom|nom complet|pupil|student|child|author|player|full name|student "        \
    "name|pupil name"
#define TEAMS "equipe|nom de l equipe|groupe|team|team name|group"
#define TITLES                                                                                     \
    "titre|titre du jeu|titre de la carte|titre du dessin|nom du jeu|nom de la carte|nom du "      \
    "dessin|title|card title|game title|card name"
#define ARROWS "fleches|fleche|dessin|graphe|arcs|arrows|arrow|drawing|graph|edges"

enum { NONE = -1, MOST_TITLE_ROWS = 30, MOST_COLUMNS = 200 };

typedef struct {
    const GArray *table;
    char separator;
    const Row *headers; /* NULL if there are none */
    guint first_row;    /* below them */
    int first_name, name, title, arrows;
    int source, target; /* in place of arrows, for a row an arrow */
    unsigned circles;   /* or how many columns are each for one circle */
} Columns;

static bool is_circle(const char *header) {
    return line_matches(
        line_of(header),
        "(?i)^((depuis|de|from|rond|cercle|circle)\\h+)?[a-z]\\h*(>|->|→|vers|to)?$");
}

static bool has_arrow(const char *cell) {
    return find_arrow(line_of(cell));
}

/* How many of a column's cells pass the test, of `*filled` that are not empty. */
static guint count_cells(const Columns *columns, int column, const char *pattern, guint *filled) {
    guint count = *filled = 0;
    for (guint r = columns->first_row; r < columns->table->len; r++) {
        const char *cell = cell_at(row_at(columns->table, r), column);
        *filled += *cell != '\0';
        count += *cell &&
                 (pattern ? line_matches(line_of(cell), pattern) : chains_are_sound(line_of(cell)));
    }
    return count;
}

static bool mostly_match(const Columns *columns, int column, const char *pattern) {
    guint filled, count = count_cells(columns, column, pattern, &filled);
    return 2 * count > filled;
}

static int column_of_arrows(const Columns *columns) {
    int best = NONE;
    guint most = 0, filled;
    for (int column = 0; column < MIN((int)columns->headers->cells->len + 1, MOST_COLUMNS);
         column++) {
        guint count = count_cells(columns, column, NULL, &filled);
        if (count > most && column != columns->title) {
            most = count;
            best = column;
        }
    }
    return best;
}

/* Names and titles are words. Numbers, dates, a sex, an address and a class's name are not. */
static bool holds_words(const Columns *columns, int column) {
    return mostly_match(columns, column,
                        "^(?!(?i:c[pem]\\d?|\\d+\\h*[eè]\\w*|fille|garçon|oui|non|yes|no|girl|boy)("
                        "\\h*\\w)?$)(?!.*[@/])(?!\\d+\\h+\\pL+\\.?\\h+\\d{4}).*(\\pL{2}|\\p{Lo})");
}

static void guess_names(Columns *columns) {
    int words[3] = {NONE, NONE, NONE}, count = 0;
    for (int column = 0; column < MIN(columns->arrows, MOST_COLUMNS) && count < 3; column++)
        if (column != columns->title && holds_words(columns, column))
            words[count++] = column;
    const char *title = "(?i)^([(«“\"]|(le|la|les|un|une|mon|ma|the|a|my)\\h|l['’])",
               *capitals = "^\\P{Ll}+$";
    if (count > 1 && mostly_match(columns, words[0], title) &&
        !mostly_match(columns, words[1], title)) {
        columns->title = words[0];
        memmove(words, words + 1, 2 * sizeof *words);
        words[2] = NONE;
    }
    bool starts_with_family = mostly_match(columns, words[0], capitals),
         ends_with_family = mostly_match(columns, words[1], capitals);
    bool has_two_names = words[1] != NONE && !mostly_match(columns, words[1], title) &&
                         (words[2] != NONE || starts_with_family != ends_with_family);
    columns->first_name = has_two_names ? words[starts_with_family] : NONE;
    columns->name = words[has_two_names && !starts_with_family];
    if (columns->title == NONE)
        columns->title = words[1 + has_two_names];
}

static bool find_by_headers(Columns *columns, guint index) {
    const Row *row = columns->headers = row_at(columns->table, index);
    int pupil = column_headed(row, PUPILS);
    columns->first_row = index + 1;
    columns->first_name = column_headed(row, FIRST_NAMES);
    columns->name =
        pupil != NONE && columns->first_name == NONE ? pupil : column_headed(row, FAMILY_NAMES);
    if (columns->name == NONE && columns->first_name == NONE)
        columns->name = column_headed(row, TEAMS);
    columns->title = column_headed(row, TITLES);
    bool is_named = columns->name != NONE || columns->first_name != NONE;
    int arrows = column_headed(row, ARROWS);
    if (row->cells->len < 2 || (!is_named && arrows == NONE && columns->title == NONE))
        return false;
    columns->source = pupil != NONE ? column_headed(row, SOURCE_HEADERS) : NONE;
    columns->target = column_headed(row, TARGET_HEADERS);
    columns->circles = 0;
    for (guint column = 0; column < row->cells->len; column++)
        columns->circles += is_circle(cell_at(row, (int)column));
    if (is_named && (columns->circles > 1 || (columns->source != NONE && columns->target != NONE)))
        return true;
    columns->circles = 0;
    columns->source = NONE;
    columns->arrows = column_of_arrows(columns);
    if (arrows != NONE && !mostly_match(columns, arrows, "^\\d+$") &&
        (columns->arrows == NONE || mostly_match(columns, arrows, NULL)))
        columns->arrows = arrows;
    if (!is_named)
        guess_names(columns);
    return columns->arrows != NONE && (is_named || columns->name != NONE);
}

/* The arrows must start in the same column in every row that has some, and no colon stand before.
 */
static bool find_by_contents(Columns *columns) {
    for (guint r = 0; r < columns->table->len; r++) {
        const Row *row = row_at(columns->table, r);
        int column = 0, count = (int)row->cells->len;
        while (column < count && !has_arrow(cell_at(row, column)))
            column++;
        if (column == count)
            continue;
        if (columns->arrows == NONE)
            columns->first_row = r;
        if ((columns->arrows != NONE && column != columns->arrows) ||
            line_matches(row->line, "^[^>→]*\\D:(?![^(]*\\))|^[^>→]*\\([^)]*[,;]") ||
            line_matches(line_of(cell_at(row, column)), "^\\pL{3,}\\h+\\w+\\h*-?>"))
            return false;
        columns->arrows = column;
    }
    guess_names(columns);
    columns->first_row = 0;
    return columns->name != NONE;
}

static char *circles_drawing(const Columns *columns, const Row *row) {
    GString *drawing = g_string_new("");
    for (int column = 0; column < (int)columns->headers->cells->len; column++) {
        const char *header = cell_at(columns->headers, column), *cell = cell_at(row, column);
        if (!*cell || !is_circle(header))
            continue;
        g_string_append(drawing, drawing->len > 0 ? " ; " : "");
        if (has_arrow(cell)) {
            g_string_append(drawing, cell);
            continue;
        }
        g_string_append_printf(drawing, "%c > ", *line_find(line_of(header), "\\b\\w\\b"));
        g_auto(GStrv) names =
            g_strsplit_set(line_matches(line_of(cell), "^[-–—/.…0xX]+$") ? "" : cell, " ,;/", -1);
        for (char **name = names; *name; name++)
            if (**name)
                g_string_append_printf(drawing, "%s%s",
                                       g_str_has_suffix(drawing->str, " ") ? "" : ", ", *name);
    }
    return g_string_free(drawing, false);
}

/* Arrows that were typed with the separator, or one to a cell, run on into the next cells. */
static char *arrows_drawing(const Columns *columns, const Row *row) {
    GString *drawing = g_string_new(cell_at(row, columns->arrows));
    int known = columns->headers ? (int)columns->headers->cells->len : 0;
    for (int column = columns->arrows + 1; column < (int)row->cells->len; column++) {
        const char *cell = cell_at(row, column);
        bool is_name = columns->separator == ',' &&
                       (column >= known || (int)row->cells->len > known) &&
                       line_matches(line_of(cell), "^\\pL\\d?(\\h|$)");
        if (is_name || chains_are_sound(line_of(cell)) ||
            find_faulty_drawing(line_of(cell)) == cell)
            g_string_append_printf(drawing, "%s%s", columns->separator == ',' ? "," : " ; ", cell);
        else if (*cell)
            break;
    }
    return g_string_free(drawing, false);
}

static char *drawing_in(const Columns *columns, const Row *row) {
    if (columns->circles)
        return circles_drawing(columns, row);
    if (columns->source != NONE)
        return g_strdup_printf("%s > %s", cell_at(row, columns->source),
                               cell_at(row, columns->target));
    return arrows_drawing(columns, row);
}

static void add_row(GPtrArray *list, const Columns *columns, const Row *row) {
    g_autofree char *text = drawing_in(columns, row);
    g_autofree char *author = g_strstrip(
        g_strjoin(" ", cell_at(row, columns->first_name), cell_at(row, columns->name), NULL));
    const char *title = cell_at(row, columns->title);
    Line drawing = {text, text + strlen(text), row->line.number};
    Typed *above = list->len > 0 ? list->pdata[list->len - 1] : NULL, *typed = NULL;
    if (!*author && !*title && !looks_drawn(drawing))
        return;
    if (!*author && !*title)
        typed = typed_continued_by(list, drawing);
    else if (above && columns->source != NONE && g_strcmp0(above->author, author) == 0)
        typed = above;
    if (!typed) {
        bool is_enclosed = *title == '(' && g_str_has_suffix(title, ")");
        typed = typed_add(list, g_steal_pointer(&author),
                          g_strndup(title + is_enclosed, strlen(title) - 2 * is_enclosed),
                          drawing.number);
        g_string_printf(typed->original,
                        typed->title ? "%s (%s): " : "%s: ", typed->author ? typed->author : "",
                        typed->title);
    }
    if (looks_drawn(drawing))
        typed_draw(typed, drawing);
    else
        typed->is_absent = *text;
    g_string_append_printf(typed->original, "%s\n", text);
}

static void add_title_row(GPtrArray *list, const Row *row) {
    GString *text = typed_add(list, NULL, NULL, row->line.number)->original;
    for (guint column = 0; column < row->cells->len; column++)
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", cell_at(row, (int)column));
    g_string_append_c(text, '\n');
}

static bool is_header_again(const Columns *columns, const Row *row) {
    int column = columns->name != NONE ? columns->name : columns->first_name;
    return columns->headers && g_str_equal(cell_at(row, column), cell_at(columns->headers, column));
}

static GPtrArray *read_rows(const Columns *columns, guint *headings) {
    GPtrArray *list = typed_list_new();
    for (guint r = 0; r < columns->table->len; r++) {
        const Row *row = row_at(columns->table, r);
        if (r + 1 < columns->first_row)
            add_title_row(list, row);
        else if (r >= columns->first_row && !is_header_again(columns, row) &&
                 !line_matches(row->line, "^[-|:\\h]+$"))
            add_row(list, columns, row);
    }
    *headings = columns->headers ? columns->first_row - 1 : typed_headings(list);
    return list;
}

static bool find_columns(Columns *columns, bool by_headers) {
    if (!by_headers)
        return find_by_contents(columns);
    for (guint r = 0; r < MIN(columns->table->len, MOST_TITLE_ROWS); r++) {
        if (chains_are_sound(line_of(cell_at(row_at(columns->table, r),
                                             (int)row_at(columns->table, r)->cells->len - 1))))
            return false;
        if (find_by_headers(columns, r))
            return true;
    }
    return false;
}

GPtrArray *typed_in_table(Lines lines, guint *headings) {
    for (int by_headers = 1; by_headers >= 0; by_headers--)
        for (const char *separator = USUAL_SEPARATORS; *separator; separator++) {
            g_autoptr(GArray) sample = table_of(lines_sample(lines), *separator);
            Columns columns = {sample, *separator, NULL, 0, NONE, NONE, NONE, NONE, NONE, NONE};
            if (!find_columns(&columns, by_headers))
                continue;
            g_autoptr(GArray) table = table_of(lines, *separator);
            columns.table = table;
            return read_rows(&columns, headings);
        }
    return NULL;
}
