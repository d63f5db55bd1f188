/* For the app: `check`, with what a line needs beside it while it is typed. */
#include "cmd/app/token.h"
#include "cmd/commands/command.h"
#include "formats/draw/ring.h"
#include "formats/json/values.h"
#include "formats/text/advice.h"
#include "formats/text/verdicts.h"

static json_t *arrows_of(const Graph *graph) {
    json_t *arrows = json_array();
    for (Vertex v = 0; graph && v < graph->vertices; v++)
        FOR_EACH_SUCCESSOR (next, graph, v)
            json_array_append_new(
                arrows, json_pack("[ss]", graph_name(graph, v), graph_name(graph, *next)));
    return arrows;
}

static json_t *advice_on(const Entry *entry, Caps caps) {
    json_t *list = json_array();
    if (!entry->graph || entry->verdict.status == STATUS_VALID)
        return list;
    Advice advice = coach(entry->graph, caps);
    g_autoptr(GPtrArray) sentences = advice_sentences(entry, &advice);
    for (guint i = 0; i < sentences->len; i++)
        json_array_append_new(list, json_string(sentences->pdata[i]));
    return list;
}

static void show(Entry *taken, void *caps) {
    g_autoptr(Entry) entry = taken;
    g_autofree char *token = token_of(entry), *byline = entry_byline(entry);
    Record *record = record_of_entry(entry);
    set(record, "line", number_if(entry->line > 0, entry->line));
    set(record, "headline", json_string(entry_headline(entry)));
    set(record, "byline", text_or_null(byline));
    set(record, "verdict", json_string(status_word(entry->verdict.status)));
    set(record, "advice", advice_on(entry, *(Caps *)caps));
    set(record, "arrows", arrows_of(token ? entry->graph : NULL));
    set(record, "ring", json_boolean(entry->graph && is_on_ring(entry->graph)));
    set(record, "graph", text_or_null(token));
    print_record(record);
}

static bool run(const Call *call, Setup *setup, Text *out, GError **error) {
    return intake_each(setup, call->operands, show, &setup->reading.caps, error);
}

const Command preview_command = {
    .name = "preview",
    .operands = {1, ANY_NUMBER},
    .options = OPTIONS(TOURNAMENT_OPTIONS, OPT_JSON),
    .run = run,
};
