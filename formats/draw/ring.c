#include "formats/draw/ring.h"

#include <assert.h>

Point ring_point(size_t circle) {
    double angle = 2 * G_PI * (double)circle / RING_CIRCLES;
    return (Point){sin(angle), -cos(angle)};
}

/* RING_CIRCLES if there is none. */
static size_t circle_named(const char *name) {
    const char capital[] = {g_ascii_toupper(name[0]), '\0'};
    return strlen(name) == 1 ? strcspn(RING_LETTERS, capital) : RING_CIRCLES;
}

bool is_on_ring(const Graph *graph) {
    for (Vertex v = 0; v < graph->vertices; v++)
        if (circle_named(graph_name(graph, v)) == RING_CIRCLES)
            return false;
    return !graph->positions;
}

Point *ring_positions(const Graph *graph) {
    assert(is_on_ring(graph));
    Point *positions = g_new(Point, graph->vertices);
    for (Vertex v = 0; v < graph->vertices; v++)
        positions[v] = point_scale(ring_point(circle_named(graph_name(graph, v))), 100);
    return positions;
}
