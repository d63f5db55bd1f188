#include "libanalyze/game/grundy.h"

const char *outcome_code(Outcome outcome) {
    static const char *const codes[] = {
        [OUTCOME_FIRST] = "first", [OUTCOME_SECOND] = "second", [OUTCOME_DRAW] = "draw"};
    return codes[outcome];
}

uint32_t *grundy_values(const Graph *graph, const Topology *topology) {
    uint32_t *values = g_new0(uint32_t, graph->vertices + 1);
    /* Stamping with the step number saves clearing the set between vertices. */
    g_autofree uint32_t *seen_at = g_new0(uint32_t, graph->vertices + 1);
    for (uint32_t step = 1; step <= graph->vertices; step++) {
        Vertex v = topology->order[step - 1];
        FOR_EACH_SUCCESSOR (next, graph, v)
            seen_at[values[*next]] = step;
        while (seen_at[values[v]] == step)
            values[v]++;
    }
    return values;
}

bool *misere_wins(const Graph *graph, const Topology *topology) {
    bool *wins = g_new0(bool, graph->vertices + 1);
    for (uint32_t i = 0; i < graph->vertices; i++) {
        Vertex v = topology->order[i];
        wins[v] = graph_out_degree(graph, v) == 0;
        FOR_EACH_SUCCESSOR (next, graph, v)
            wins[v] |= !wins[*next];
    }
    return wins;
}

uint32_t *shortest_games(const Graph *graph, const Topology *topology) {
    uint32_t *moves = g_new0(uint32_t, graph->vertices + 1);
    for (uint32_t i = 0; i < graph->vertices; i++) {
        Vertex v = topology->order[i];
        FOR_EACH_SUCCESSOR (next, graph, v)
            if (moves[v] == 0 || moves[*next] + 1 < moves[v])
                moves[v] = moves[*next] + 1;
    }
    return moves;
}
