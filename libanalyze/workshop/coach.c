#include "libanalyze/workshop/coach.h"

#include "libanalyze/graph/builder.h"

static Graph *changed(const Graph *graph, Change change) {
    g_autofree Arc *arcs = g_new(Arc, graph->arcs + 1);
    size_t count = 0;
    for (Vertex v = 0; v < graph->vertices; v++)
        FOR_EACH_SUCCESSOR (next, graph, v)
            if (v != change.arc.from || *next != change.arc.to)
                arcs[count++] = (Arc){v, *next};
    if (change.action != ACTION_REMOVE)
        arcs[count++] =
            change.action == ACTION_ADD ? change.arc : (Arc){change.arc.to, change.arc.from};
    return graph_with_arcs(graph, arcs, count);
}

/* UNKNOWN unless it is a valid card. */
static int64_t value_of(const Graph *graph, Caps caps) {
    g_auto(Verdict) verdict = verdict_of(graph, caps, NULL);
    return verdict.status == STATUS_VALID ? verdict.grundy : UNKNOWN;
}

static bool makes_sense(const Graph *graph, Change change) {
    bool is_there = graph_has_arc(graph, change.arc.from, change.arc.to);
    bool has_opposite = graph_has_arc(graph, change.arc.to, change.arc.from);
    if (change.action == ACTION_ADD)
        return !is_there && !has_opposite;
    return is_there && (change.action == ACTION_REMOVE || !has_opposite);
}

static void keep_if_good(Advice *advice, Change change) {
    unsigned at = advice->count;
    advice->count = MIN(advice->count + 1, COACH_MOST_CHANGES);
    for (; at > 0 && advice->changes[at - 1].grundy < change.grundy; at--)
        if (at < COACH_MOST_CHANGES)
            advice->changes[at] = advice->changes[at - 1];
    if (at < COACH_MOST_CHANGES)
        advice->changes[at] = change;
}

Advice coach(const Graph *graph, Caps caps) {
    Advice advice = {graph && graph->vertices <= COACH_MOST_VERTICES &&
                     graph->arcs <= COACH_MOST_ARCS};
    if (!advice.was_tried)
        return advice;
    int64_t present = value_of(graph, caps);
    for (Action action = ACTION_REVERSE; action <= ACTION_ADD; action++)
        for (Vertex from = 0; from < graph->vertices; from++)
            for (Vertex to = 0; to < graph->vertices; to++) {
                Change change = {action, {from, to}};
                if (!makes_sense(graph, change))
                    continue;
                g_autoptr(Graph) result = changed(graph, change);
                change.grundy = value_of(result, caps);
                if (change.grundy > present)
                    keep_if_good(&advice, change);
            }
    return advice;
}
