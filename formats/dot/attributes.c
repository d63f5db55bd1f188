#include "formats/dot/attributes.h"

/* An arrow type is up to four shapes in a row, each after optional modifiers. */
static Mark mark_of(const char *type) {
    static const char *const shapes[] = {"none", "dot", "diamond", "box"};
    Mark mark = *type ? MARK_NONE : MARK_HEAD;
    while (*type) {
        type += strspn(type, "olre");
        size_t shape = 0;
        while (shape < G_N_ELEMENTS(shapes) && !g_str_has_prefix(type, shapes[shape]))
            shape++;
        if (shape == G_N_ELEMENTS(shapes))
            return MARK_HEAD;
        mark = shape > 0 ? MARK_ORNAMENT : mark;
        type += strlen(shapes[shape]);
    }
    return mark;
}

Marks dot_marks(bool directed, const char *dir, const char *arrowtail, const char *arrowhead) {
    if (!*dir && !*arrowhead)
        return plain_marks(directed);
    bool both = strcmp(dir, "both") == 0, back = strcmp(dir, "back") == 0;
    bool forward = strcmp(dir, "forward") == 0 || (directed && !back && strcmp(dir, "none") != 0);
    return (Marks){back || both ? mark_of(arrowtail) : MARK_NONE,
                   forward || both ? mark_of(arrowhead) : MARK_NONE};
}

bool dot_is_invisible(const char *style) {
    return *style && strstr(style, "invis");
}

/* Appends the character that the entity at `at` stands for, and returns its last byte. */
static const char *append_entity(GString *text, const char *at) {
    static const char *const entities[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", " "}};
    for (size_t i = 0; i < G_N_ELEMENTS(entities); i++)
        if (g_str_has_prefix(at, entities[i][0])) {
            g_string_append(text, entities[i][1]);
            return at + strlen(entities[i][0]) - 1;
        }
    char *end = NULL;
    bool hexadecimal = at[1] == '#' && at[2] == 'x';
    guint64 code =
        at[1] == '#' ? g_ascii_strtoull(at + 2 + hexadecimal, &end, hexadecimal ? 16 : 10) : 0;
    bool numeric = code > 0 && code <= 0x10ffff && *end == ';' && g_unichar_validate(code);
    g_string_append_unichar(text, numeric ? code : '&');
    return numeric ? end : at;
}

static void append_html_text(GString *text, const char *html) {
    for (const char *at = html; *at; at++) {
        bool breaks = g_ascii_isspace(*at) || g_ascii_strncasecmp(at, "<br", 3) == 0 ||
                      g_ascii_strncasecmp(at, "<td", 3) == 0;
        if (breaks && text->len > 0 && text->str[text->len - 1] != ' ')
            g_string_append_c(text, ' ');
        if (*at == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else if (*at == '&')
            at = append_entity(text, at);
        else if (!breaks)
            g_string_append_c(text, *at);
    }
}

static void append_escaped_text(GString *text, const char *label, const char *name) {
    for (const char *at = label; *at; at++) {
        if (*at == '&') {
            at = append_entity(text, at);
        } else if (*at != '\\' || !at[1]) {
            g_string_append_c(text, *at);
        } else if (strchr("NG", *++at)) {
            g_string_append(text, name);
        } else {
            g_string_append_c(text, strchr("nlr", *at) ? '\n' : *at);
        }
    }
}

char *dot_label_text(const char *label, bool is_html, const char *name) {
    GString *text = g_string_new("");
    if (is_html)
        append_html_text(text, label);
    else
        append_escaped_text(text, label, name);
    return g_string_free(text, false);
}

bool dot_position(const char *pos, Point *position) {
    char *comma, *end;
    position->x = g_ascii_strtod(pos, &comma);
    if (comma == pos || *comma != ',')
        return false;
    /* DOT's y points up. Subtracting from zero keeps -0 out of the files that we write. */
    position->y = 0.0 - g_ascii_strtod(comma + 1, &end);
    return end > comma + 1;
}
