/* The decision tree of minimax, laid out with the numbers from left to right. */
#include "libanalyze/graph/builder.h"
#include "libanalyze/guess/evaluation.h"

static Vertex add_subtree(Builder *builder, Guesser *guesser, int64_t before, int64_t size,
                          int depth) {
    guesser_restart(guesser, size);
    int64_t guess = minimax_strategy.guess(guesser);
    char id[24];
    g_snprintf(id, sizeof id, "%" G_GINT64_FORMAT, before + guess);
    Vertex vertex = builder_vertex(builder, id);
    builder_place(builder, vertex, (Point){30.0 * (double)(before + guess), 80.0 * depth});
    if (guess > 1)
        builder_arc(builder, vertex, add_subtree(builder, guesser, before, guess - 1, depth + 1));
    if (guess < size)
        builder_arc(builder, vertex,
                    add_subtree(builder, guesser, before + guess, size - guess, depth + 1));
    return vertex;
}

Graph *decision_tree(int64_t n) {
    const Trial trial = {&minimax_strategy, n};
    g_auto(Guesser) guesser = guesser_for(&trial);
    Builder *builder = builder_new();
    add_subtree(builder, &guesser, 0, n, 0);
    return builder_finish(builder, NULL);
}
