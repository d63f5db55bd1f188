/* Shared by the unit tests. */
#pragma once

#include "libanalyze/graph/builder.h"
#include "libanalyze/random.h"
#include "libanalyze/workshop/entry.h"

#include <check.h>

void register_test(const TTest *test, int rounds);

/* A Check test that registers itself, and runs with `_i` from 0 to `rounds` - 1. */
#define TEST_EACH(name, rounds)                                                                    \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        register_test(&test, rounds);                                                              \
    }                                                                                              \
    static void name(int _i)
#define TEST(name) TEST_EACH(name, 1)

/* From a list such as "AB AC BC D": one-letter vertices, in pairs for arcs or alone. */
Graph *graph_from(const char *arcs);
/* Each possible arc is there with a chance of `density`. Vertices are not in topological order. */
Graph *random_graph(Random *random, uint32_t vertices, double density, bool acyclic);
/* Takes over the graph. */
Entry *judged_entry(Graph *graph);
/* The judged entries of a file's text. */
Entries *read_text(const char *text);
/* The textbook recursion, as independent truth. */
uint32_t plain_grundy(const Graph *graph, Vertex vertex);
