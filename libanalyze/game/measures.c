#include "libanalyze/game/measures.h"

Measures measures_of(const Graph *graph, const Topology *topology) {
    if (!topology || !topology_has_start(topology))
        return (Measures){OUTCOME_UNKNOWN, UNKNOWN, UNKNOWN};
    g_autofree uint32_t *shortest = shortest_games(graph, topology);
    g_autofree uint32_t *longest = topology_heights(graph, topology);
    g_autofree bool *wins = misere_wins(graph, topology);
    Measures measures = {OUTCOME_FIRST, 0, 0};
    for (guint i = 0, playable = 0; i < topology->sources->len; i++) {
        Vertex start = vertex_at(topology->sources, i);
        measures.shortest += shortest[start];
        measures.longest += longest[start];
        if (longest[start] > 0)
            measures.misere = ++playable > 1 ? OUTCOME_UNKNOWN
                              : wins[start]  ? OUTCOME_FIRST
                                             : OUTCOME_SECOND;
    }
    return measures;
}
