/* Merging vertices. `classes` gives each vertex a number below the count of vertices, and those
 * with the same number become one. */
#pragma once

#include "libanalyze/graph/builder.h"

/* The caller frees these. */
Vertex *singleton_classes(const Graph *graph);
Vertex *sink_classes(const Graph *graph);

/* `add` makes each class's vertex, from its first member. */
void add_quotient(Builder *builder, const Graph *graph, const Vertex *classes,
                  Vertex (*add)(Builder *builder, Vertex member, void *data), void *data);

/* The first sink stands for them all, labelled with all their names. No value changes. */
Graph *graph_with_one_sink(const Graph *graph);
