#include "formats/read/lines.h"

#include "formats/read/typography.h"

Lines lines_of(const char *text, size_t length) {
    return (Lines){text, text + length, 0};
}

bool lines_next(Lines *lines, Line *line) {
    while (lines->at < lines->end) {
        const char *end = memchr(lines->at, '\n', lines->end - lines->at);
        *line = line_trimmed((Line){lines->at, end ? end : lines->end, ++lines->number});
        lines->at = end ? end + 1 : lines->end;
        if (line->at < line->end)
            return true;
    }
    return false;
}

Line line_trimmed(Line line) {
    while (line.at < line.end && is_space(g_utf8_get_char(line.at)))
        line.at = g_utf8_next_char(line.at);
    while (line.at < line.end && is_space(g_utf8_get_char(g_utf8_prev_char(line.end))))
        line.end = g_utf8_prev_char(line.end);
    return line;
}

char *line_text(Line line) {
    return g_strndup(line.at, line.end - line.at);
}
