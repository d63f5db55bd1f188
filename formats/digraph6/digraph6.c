#include "formats/digraph6/digraph6.h"

#include "formats/read/lines.h"
#include "formats/read/sketch.h"

#define HEADER ">>digraph6<<"

/* A count from LONG_COUNT up follows one such letter, in three more; or two, in six more. */
enum { BIAS = 63, BITS = 6, LONG_COUNT = 63 };

static Line without_header(Line line) {
    if (line_starts_with(line, HEADER))
        line.at += strlen(HEADER);
    return line;
}

static bool has_only_sextets(Line line) {
    for (const char *at = line.at + 1; at < line.end; at++)
        if (*at < BIAS || *at > BIAS + LONG_COUNT)
            return false;
    return line.end - line.at > 1 && *line.at == '&';
}

bool digraph6_recognise(const char *text, size_t length) {
    Lines lines = lines_of(text, length);
    Line line;
    return lines_next(&lines, &line) && (line_starts_with(line, HEADER) || has_only_sextets(line));
}

/* Moves the line on to its matrix. */
static bool take_count(Line *line, uint64_t *count) {
    int escapes = 0;
    for (line->at++; escapes < 2 && line->at < line->end && *line->at == BIAS + LONG_COUNT;
         line->at++)
        escapes++;
    int letters = escapes ? 3 * escapes : 1;
    if (line->end - line->at < letters)
        return false;
    for (*count = 0; letters > 0; letters--)
        *count = *count << BITS | (*line->at++ - BIAS);
    return true;
}

static void read_line(Sketch *sketch, Line line) {
    uint64_t count = 0;
    bool sound = has_only_sextets(line) && take_count(&line, &count);
    if (count > MAX_VERTICES)
        sketch_refuse(sketch, (Finding){.kind = FINDING_TOO_MANY_VERTICES,
                                        .line = line.number,
                                        .number = MAX_VERTICES});
    if (!sound || count > MAX_VERTICES ||
        (uint64_t)(line.end - line.at) != (count * count + BITS - 1) / BITS) {
        sketch_refuse(sketch, (Finding){.kind = FINDING_DIGRAPH6_SYNTAX, .line = line.number});
        return;
    }
    for (Vertex v = 0; v < count; v++) {
        char id[16];
        g_snprintf(id, sizeof id, "%u", v);
        sketch_vertex(sketch, id);
    }
    for (uint64_t bit = 0; bit < count * count && !sketch_is_refused(sketch); bit++)
        if ((line.at[bit / BITS] - BIAS) >> (BITS - 1 - bit % BITS) & 1)
            sketch_line(sketch, (Arc){bit / count, bit % count}, plain_marks(true), line.number);
}

void digraph6_read(Reading *reading) {
    Lines lines = lines_of(reading->text, reading->length);
    for (Line line; lines_next(&lines, &line);) {
        line = without_header(line);
        if (line.at == line.end)
            continue;
        Sketch *sketch = sketch_new(reading);
        read_line(sketch, line);
        sketch_finish(sketch);
    }
    if (reading->entries->len == 0)
        reading_refuse(reading, (Finding){.kind = FINDING_EMPTY_FILE});
}

GBytes *digraph6_write(const Export *exports, size_t count) {
    GString *out = g_string_new("");
    for (const Export *export = exports; export < exports + count; export ++) {
        const Graph *graph = export->entry->graph;
        uint64_t n = graph->vertices;
        g_string_append(out, n < LONG_COUNT ? "&" : "&~");
        for (int shift = n < LONG_COUNT ? 0 : 2 * BITS; shift >= 0; shift -= BITS)
            g_string_append_c(out, (char)(BIAS + (n >> shift & LONG_COUNT)));
        size_t start = out->len, letters = (n * n + BITS - 1) / BITS;
        char *matrix = memset(g_string_set_size(out, start + letters)->str + start, BIAS, letters);
        for (Vertex v = 0; v < n; v++)
            FOR_EACH_SUCCESSOR (next, graph, v)
                matrix[(v * n + *next) / BITS] += 1 << (BITS - 1 - (v * n + *next) % BITS);
        g_string_append_c(out, '\n');
    }
    return g_string_free_to_bytes(out);
}
