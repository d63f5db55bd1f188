#include "libanalyze/graph/quotient.h"

Vertex *singleton_classes(const Graph *graph) {
    Vertex *classes = g_new0(Vertex, graph->vertices);
    for (Vertex v = 0; v < graph->vertices; v++)
        classes[v] = v;
    return classes;
}

Vertex *sink_classes(const Graph *graph) {
    Vertex *classes = singleton_classes(graph), sink = NO_VERTEX;
    for (Vertex v = 0; v < graph->vertices; v++)
        if (graph_out_degree(graph, v) == 0)
            classes[v] = sink = MIN(sink, v);
    return classes;
}

void add_quotient(Builder *builder, const Graph *graph, const Vertex *classes,
                  Vertex (*add)(Builder *builder, Vertex member, void *data), void *data) {
    g_autofree Vertex *after = g_new0(Vertex, graph->vertices); /* a class's vertex, plus one */
    for (Vertex v = 0; v < graph->vertices; v++)
        if (!after[classes[v]])
            after[classes[v]] = add(builder, v, data) + 1;
    for (Vertex v = 0; v < graph->vertices; v++)
        FOR_EACH_SUCCESSOR (next, graph, v)
            builder_arc(builder, after[classes[v]] - 1, after[classes[*next]] - 1);
}

static Vertex add_copy(Builder *builder, Vertex member, void *data) {
    const Graph *graph = data;
    Vertex copy = builder_copy_vertex(builder, graph, member);
    if (graph_out_degree(graph, member) > 0)
        return copy;
    g_autoptr(GString) names = g_string_new(graph_name(graph, member));
    for (Vertex v = member + 1; v < graph->vertices; v++)
        if (graph_out_degree(graph, v) == 0)
            g_string_append(g_string_append_c(names, '/'), graph_name(graph, v));
    builder_label(builder, copy, names->str);
    return copy;
}

Graph *graph_with_one_sink(const Graph *graph) {
    g_autofree Vertex *classes = sink_classes(graph);
    Builder *builder = builder_new();
    add_quotient(builder, graph, classes, add_copy, (Graph *)graph);
    return builder_finish(builder, NULL);
}
