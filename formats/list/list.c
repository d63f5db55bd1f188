#include "formats/list/list.h"

#include "formats/read/lines.h"
#include "formats/read/sketch.h"
#include "formats/read/typography.h"

typedef enum { START, NAME, COMMA, ARROW, SEMICOLON } Token;

typedef struct {
    Line rest;
    Sketch *sketch;
    GHashTable *vertices; /* by name in folded case; plus one */
    GArray *left, *right; /* of Vertex: the names before the last arrow, and those since */
    Token last;
} Chains;

/* The length of the arrow that starts the line, or 0. */
static size_t arrow_at(Line line) {
    return *line.at == '>' ? 1 : arrow_length(line.at, line.end);
}

static bool has_arrow(Line line) {
    for (; line.at < line.end; line.at = g_utf8_next_char(line.at))
        if (arrow_at(line))
            return true;
    return false;
}

static bool is_name_letter(gunichar letter) {
    if (letter < 0x80)
        return g_ascii_isalnum(letter) || letter == '_' || letter == '\'';
    return letter == RIGHT_SINGLE_QUOTE || !is_typographic_syntax(letter);
}

/* A hyphen may join words, but "A-B" is an arrow that lost its head. */
static const char *name_end(Line line) {
    const char *at = line.at;
    for (int letters = 0; at < line.end; at = g_utf8_next_char(at), letters++) {
        bool hyphen = *at == '-' && letters >= 2 && line.end - at > 2 &&
                      is_name_letter(g_utf8_get_char(at + 1));
        if (!hyphen && !is_name_letter(g_utf8_get_char(at)))
            break;
    }
    return at;
}

static void refuse(Chains *chains, FindingKind kind, const char *detail) {
    sketch_refuse(chains->sketch,
                  (Finding){.kind = kind, .line = chains->rest.number, .detail = (char *)detail});
}

/* Joins the two sides of the last arrow; the right side then becomes the left. */
static void join(Chains *chains, bool chain_goes_on) {
    for (guint i = 0; i < chains->left->len && !sketch_is_refused(chains->sketch); i++)
        for (guint j = 0; j < chains->right->len; j++)
            sketch_line(chains->sketch,
                        (Arc){vertex_at(chains->left, i), vertex_at(chains->right, j)},
                        plain_marks(true), chains->rest.number);
    g_array_set_size(chains->left, 0);
    if (chain_goes_on)
        g_array_append_vals(chains->left, chains->right->data, chains->right->len);
    g_array_set_size(chains->right, 0);
}

static void take_name(Chains *chains, const char *end) {
    if (chains->last == NAME)
        join(chains, false);
    g_autofree char *name = g_strndup(chains->rest.at, end - chains->rest.at);
    g_autofree char *folded = g_utf8_casefold(name, -1);
    char *key = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
    Vertex vertex = GPOINTER_TO_UINT(g_hash_table_lookup(chains->vertices, key)) - 1;
    if (vertex == NO_VERTEX)
        vertex = sketch_vertex(chains->sketch, name);
    g_hash_table_insert(chains->vertices, key, GUINT_TO_POINTER(vertex + 1));
    g_array_append_val(chains->right, vertex);
    chains->last = NAME;
    chains->rest.at = end;
}

static void take_mark(Chains *chains, Token mark) {
    static const char *const spellings[] = {[COMMA] = ",", [ARROW] = ">"};
    if (chains->last == COMMA || chains->last == ARROW)
        refuse(chains, FINDING_LIST_MISSING_NAME, spellings[chains->last]);
    else if (chains->last != NAME && mark != SEMICOLON)
        refuse(chains, FINDING_LIST_MISSING_NAME, spellings[mark]);
    if (mark != COMMA)
        join(chains, mark == ARROW);
    chains->last = mark;
}

static void take_token(Chains *chains) {
    size_t arrow = arrow_at(chains->rest);
    const char *end = name_end(chains->rest);
    char first = *chains->rest.at;
    if (arrow || first == ',' || first == ';') {
        take_mark(chains, arrow ? ARROW : first == ',' ? COMMA : SEMICOLON);
        chains->rest.at += MAX(arrow, 1);
    } else if (end > chains->rest.at) {
        take_name(chains, end);
    } else {
        g_autofree char *name = letter_name(g_utf8_get_char(chains->rest.at));
        refuse(chains, FINDING_LIST_STRAY_CHARACTER, name);
    }
}

static void read_chains(Sketch *sketch, Line line) {
    const char *comment = memchr(line.at, '#', line.end - line.at);
    line.end = comment ? comment : line.end;
    g_autoptr(GHashTable) vertices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) left = g_array_new(false, false, sizeof(Vertex)),
                      right = g_array_new(false, false, sizeof(Vertex));
    Chains chains = {line_trimmed(line), sketch, vertices, left, right, START};
    if (!has_arrow(line))
        refuse(&chains, FINDING_LIST_NO_DRAWING, NULL);
    for (; chains.rest.at < chains.rest.end && !sketch_is_refused(sketch);
         chains.rest = line_trimmed(chains.rest))
        take_token(&chains);
    take_mark(&chains, SEMICOLON);
    sketch_note_similar_names(sketch);
}

/* The first colon or tab outside the title's parentheses; NULL if there is none. */
static const char *find_separator(Line line) {
    int depth = 0;
    for (const char *at = line.at; at < line.end; at++) {
        depth += (*at == '(') - (*at == ')' && depth > 0);
        Line after = line_trimmed((Line){at + 1, line.end, 0});
        bool more_heading = line_starts_with(after, ":") || line_starts_with(after, "(");
        if (depth == 0 && (*at == ':' || (*at == '\t' && !more_heading)))
            return at;
    }
    return NULL;
}

/* Returns whether it names anyone or anything. */
static bool read_heading(Sketch *sketch, Line heading) {
    heading = line_trimmed(heading);
    const char *open = memchr(heading.at, '(', heading.end - heading.at);
    bool titled = open && heading.end[-1] == ')';
    g_autofree char *author =
        line_text(line_trimmed((Line){heading.at, titled ? open : heading.end, 0}));
    g_autofree char *title =
        titled ? line_text(line_trimmed((Line){open + 1, heading.end - 1, 0})) : NULL;
    sketch_author(sketch, author);
    sketch_title(sketch, title);
    return heading.at < heading.end;
}

static Entry *read_line(Reading *reading, Line line) {
    Sketch *sketch = sketch_new(reading);
    const char *separator = find_separator(line);
    if (separator && read_heading(sketch, (Line){line.at, separator, 0})) {
        read_chains(sketch, (Line){separator + 1, line.end, line.number});
    } else {
        /* The line stands for its author, so that the child can be found in the results. */
        read_heading(sketch, line);
        sketch_refuse(sketch, (Finding){.kind = has_arrow(line) ? FINDING_LIST_NO_AUTHOR
                                                                : FINDING_LIST_NO_DRAWING,
                                        .line = line.number});
    }
    Entry *entry = sketch_finish(sketch);
    entry->is_line = true;
    entry->original = g_string_free_to_bytes(
        g_string_append_c(g_string_new_len(line.at, line.end - line.at), '\n'));
    return entry;
}

/* Returns whether some entry is good; with `until_good`, it stops there. */
static bool read_lines(Reading *reading, bool until_good) {
    Lines lines = lines_of(reading->text, reading->length);
    bool any_good = false, started = false;
    for (Line line; !(any_good && until_good) && lines_next(&lines, &line);) {
        if (*line.at == '#' || (!started && !has_arrow(line)))
            continue;
        started = true;
        const Entry *entry = read_line(reading, line);
        any_good |= entry->graph || findings_find(entry->findings, FINDING_TOO_MANY_ARCS);
        if (until_good)
            g_ptr_array_set_size(reading->entries, 0);
    }
    return any_good;
}

bool list_recognise(const char *text, size_t length) {
    g_autoptr(GPtrArray) entries = entries_new();
    Reading trial = {.text = text, .length = length, .entries = entries};
    /* A web page's style sheet can hold a line like "a: b > c". */
    return !line_starts_with(line_trimmed(lines_of(text, length)), "<") && read_lines(&trial, true);
}

void list_read(Reading *reading) {
    read_lines(reading, false);
}
