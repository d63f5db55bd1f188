#include "cmd/operands/summands.h"

#include "cmd/operands/classics.h"
#include "cmd/operands/intake.h"
#include "formats/read/decode.h"
#include "formats/text/verdicts.h"
#include "formats/text/words.h"
#include "libanalyze/rules/pawns.h"

static bool has_pawn_options(const Call *call) {
    return given(call, OPT_PAWN) || given(call, OPT_AGAINST) || given(call, OPT_RULE);
}

static unsigned count_boards(const Call *call) {
    unsigned count = 0;
    for (guint i = 0; i < call->operands->len; i++)
        count += !is_classic_operand(operand_at(call, i));
    return count;
}

/* By its id, or else by a label that only one vertex has. */
static Vertex vertex_named(const Graph *graph, const char *name) {
    Vertex labelled = NO_VERTEX;
    unsigned matches = 0;
    for (Vertex v = 0; v < graph->vertices; v++) {
        if (g_str_equal(graph->ids[v], name))
            return v;
        if (g_strcmp0(graph_label(graph, v), name) == 0 && matches++ == 0)
            labelled = v;
    }
    return matches == 1 ? labelled : NO_VERTEX;
}

static bool no_such_vertex(const Entry *entry, const char *name, GError **error) {
    g_autoptr(GPtrArray) ids = words_new();
    for (Vertex v = 0; v < MIN(entry->graph->vertices, 12); v++)
        words_add(ids, "%s", entry->graph->ids[v]);
    g_autofree char *list = words_list(ids, entry->graph->vertices - ids->len);
    return fail(error, FAILURE_USAGE,
                _("%s has no vertex “%s”, or several with that label. Its ids are %s."),
                entry->file, name, list);
}

static bool find_vertices(const Entry *entry, const GPtrArray *names, GArray *vertices,
                          GError **error) {
    for (guint i = 0; names && i < names->len; i++) {
        Vertex vertex = vertex_named(entry->graph, names->pdata[i]);
        if (vertex == NO_VERTEX)
            return no_such_vertex(entry, names->pdata[i], error);
        g_array_append_val(vertices, vertex);
    }
    return true;
}

static bool find_starts(const Entry *entry, GArray *pawns, GError **error) {
    const Topology *topology = entry->verdict.topology;
    if (!topology_has_one_source_each(topology))
        return fail(error, FAILURE_INPUT,
                    _("%s has no single start, so the pawn has no place. Mend the drawing, or name "
                      "a vertex with --pawn in “solve” and “reduce”."),
                    entry->file);
    g_array_append_vals(pawns, topology->sources->data, topology->sources->len);
    return true;
}

static bool add_board(const Call *call, const Entry *entry, Summands *summands, GError **error) {
    g_autoptr(GArray) pawns = g_array_new(false, false, sizeof(Vertex));
    g_autoptr(GArray) against = g_array_new(false, false, sizeof(Vertex));
    if (entry->graph->vertices == 0)
        return fail(error, FAILURE_INPUT, _("%s has no vertex, so there is nothing to play."),
                    entry->file);
    if (!find_vertices(entry, call->values[OPT_PAWN].texts, pawns, error) ||
        !find_vertices(entry, call->values[OPT_AGAINST].texts, against, error) ||
        (pawns->len + against->len == 0 && !find_starts(entry, pawns, error)))
        return false;
    Game *game = pawns_new(entry->graph, entry->verdict.topology, number_of(call, OPT_RULE, BOSON),
                           pawns, against);
    if (!game)
        return fail(error, FAILURE_USAGE, "%s",
                    _("Only under --rule boson may two pawns share a vertex."));
    g_ptr_array_add(summands->games, game);
    g_ptr_array_add(summands->names, entry_reference(entry));
    return true;
}

/* Neighbouring operands are read together, so that one error names every missing file. */
static bool add_boards(const Call *call, GPtrArray *operands, Summands *summands, GError **error) {
    g_autoptr(GPtrArray) entries = entries_new();
    if (operands->len > 0 &&
        !intake_graphs((Intake){.call = call, .operands = operands}, entries, error))
        return false;
    g_ptr_array_set_size(operands, 0);
    unsigned boards = MAX(entries->len, count_boards(call));
    if (has_pawn_options(call) && boards > 1)
        return fail(error, FAILURE_USAGE, _("Pawns go on one board, and there are %u. Name one."),
                    boards);
    for (guint i = 0; i < entries->len; i++)
        if (!add_board(call, entry_at(entries, i), summands, error))
            return false;
    return true;
}

static char *describe(const Call *call) {
    g_autofree char *operands = words_join(call->operands, " + ");
    g_autoptr(GString) text = g_string_new(operands);
    for (const OptionId *id = OPTIONS(PAWN_OPTIONS); *id; id++)
        for (guint i = 0; given(call, *id) && i < call->values[*id].texts->len; i++)
            g_string_append_printf(text, " --%s %s", options[*id].name,
                                   (char *)call->values[*id].texts->pdata[i]);
    return decode_name(text->str);
}

bool summands_of(const Call *call, Summands *summands, GError **error) {
    *summands = (Summands){games_new(), words_new(), describe(call)};
    if (given(call, OPT_AGAINST) && !has_colours(number_of(call, OPT_RULE, BOSON)))
        return fail(error, FAILURE_USAGE, "%s",
                    _("--against places a second colour, so it needs --rule clobber or arrows."));
    if (number_of(call, OPT_RULE, BOSON) == ARROWS && call->operands->len > 1)
        return fail(error, FAILURE_USAGE, "%s",
                    _("Under the arrows rule a board has no value to add, so it is played alone."));
    bool classic_is_board = has_pawn_options(call) && count_boards(call) == 0;
    g_autoptr(GPtrArray) boards = g_ptr_array_new();
    for (guint i = 0; i < call->operands->len; i++) {
        const char *operand = operand_at(call, i);
        if (classic_is_board || !is_classic_operand(operand)) {
            g_ptr_array_add(boards, (char *)operand);
            continue;
        }
        Game *game =
            add_boards(call, boards, summands, error) ? classic_game(operand, error) : NULL;
        if (!game)
            return false;
        g_ptr_array_add(summands->games, game);
        words_add(summands->names, "%s", operand);
    }
    return add_boards(call, boards, summands, error);
}

void summands_clear(Summands *summands) {
    g_clear_pointer(&summands->games, g_ptr_array_unref);
    g_clear_pointer(&summands->names, g_ptr_array_unref);
    g_clear_pointer(&summands->text, g_free);
}
