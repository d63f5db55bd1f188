#include "libanalyze/guess/evaluation.h"

#include "libanalyze/graph/builder.h"

#include <math.h>

#define TIMING_SECONDS 0.01
#define NORMAL_975 1.959963984540054

Evaluation *evaluation_new(Trial trial) {
    Evaluation evaluation = {trial, .histogram = g_array_new(false, true, sizeof(int64_t)),
                             .guesses = g_array_new(false, false, sizeof(int64_t))};
    return g_memdup2(&evaluation, sizeof evaluation);
}

void evaluation_free(Evaluation *evaluation) {
    g_array_unref(evaluation->histogram);
    g_array_unref(evaluation->guesses);
    g_free(evaluation);
}

GPtrArray *evaluations_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)evaluation_free);
}

/* An exact evaluation makes two guesses for each of a game's, and then times a game. */
double trial_seconds(const Trial *trial) {
    return trial->strategy->seconds(trial) * (trial->strategy->is_fixed ? 3 : (double)trial->runs);
}

static void count_games(Evaluation *evaluation, int64_t guesses, int64_t games) {
    if (guesses == 0) {
        evaluation->failures += games;
        return;
    }
    g_array_set_size(evaluation->histogram, MAX(evaluation->histogram->len, guesses + 1));
    g_array_index(evaluation->histogram, int64_t, guesses) += games;
}

static double now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void play(Evaluation *evaluation, Guesser *guesser, int64_t secret, GArray *guesses) {
    int64_t count = guesser_play(guesser, secret, guesses);
    count_games(evaluation, count, 1);
    evaluation->timed_guesses +=
        count ? (double)count : guesser->below->len + guesser->above->len - 2;
}

void evaluate_games(Evaluation *evaluation, int64_t first, int64_t end) {
    g_auto(Guesser) guesser = guesser_for(&evaluation->trial);
    double start = now();
    for (int64_t game = first; game < end; game++) {
        guesser.random = random_stream(evaluation->trial.seed, game);
        play(evaluation, &guesser, 1 + (int64_t)random_below(&guesser.random, evaluation->trial.n),
             NULL);
    }
    evaluation->seconds += now() - start;
}

void evaluate_secret(Evaluation *evaluation, int64_t secret) {
    g_auto(Guesser) guesser = guesser_for(&evaluation->trial);
    double start = now();
    evaluation->trial.runs = 1;
    evaluation->secret = secret;
    play(evaluation, &guesser, secret, evaluation->guesses);
    evaluation->seconds = now() - start;
}

/* The intervals of one size that are left after some guesses. */
typedef struct {
    int64_t size, count;
} Intervals;

static void add_intervals(GArray *list, Intervals more) {
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, Intervals, i).size == more.size) {
            g_array_index(list, Intervals, i).count += more.count;
            return;
        }
    g_array_append_vals(list, &more, more.size > 0);
}

/* The decision tree, a level at a time. Each interval's guess wins one game. */
void evaluate_exactly(Evaluation *evaluation) {
    g_auto(Guesser) guesser = guesser_for(&evaluation->trial);
    g_autoptr(GArray) level = g_array_new(false, false, sizeof(Intervals));
    add_intervals(level, (Intervals){evaluation->trial.n, 1});
    for (int64_t depth = 1; level->len > 0; depth++) {
        g_autoptr(GArray) above = level;
        level = g_array_new(false, false, sizeof(Intervals));
        for (guint i = 0; i < above->len; i++) {
            Intervals these = g_array_index(above, Intervals, i);
            guesser_restart(&guesser, these.size);
            int64_t guess = evaluation->trial.strategy->guess(&guesser);
            count_games(evaluation, depth, these.count);
            add_intervals(level, (Intervals){guess - 1, these.count});
            add_intervals(level, (Intervals){these.size - guess, these.count});
        }
    }
    g_autoptr(Evaluation) timed = evaluation_new(evaluation->trial);
    for (int64_t games = 1; timed->seconds < TIMING_SECONDS; games *= 2)
        evaluate_games(timed, games, 2 * games);
    evaluation->seconds = timed->seconds;
    evaluation->timed_guesses = timed->timed_guesses;
    evaluation->trial.runs = evaluation->trial.n;
    evaluation->is_exact = true;
}

void evaluation_pack(GByteArray *out, const Evaluation *evaluation) {
    pack_real(out, evaluation->seconds);
    pack_real(out, evaluation->timed_guesses);
    pack_number(out, evaluation->histogram->len + !evaluation->histogram->len);
    pack_number(out, evaluation->failures);
    for (guint guesses = 1; guesses < evaluation->histogram->len; guesses++)
        pack_number(out, games_won_in(evaluation, guesses));
}

void evaluation_unpack(Unpacker *in, Evaluation *evaluation) {
    evaluation->seconds += unpack_real(in);
    evaluation->timed_guesses += unpack_real(in);
    for (int64_t guesses = 0, end = (int64_t)unpack_count(in); guesses < end; guesses++)
        count_games(evaluation, guesses, (int64_t)unpack_number(in));
}

/* At most 2^(k-1) secrets can be named at the k-th guess. */
static double least_mean(int64_t n) {
    int64_t total = 0;
    for (int64_t left = n, named = 1; left > 0; left -= named, named *= 2)
        total += left;
    return (double)total / (double)n;
}

static double guesses_at_rank(const Evaluation *evaluation, int64_t rank) {
    size_t guesses = 0;
    while (rank >= 0)
        rank -= games_won_in(evaluation, ++guesses);
    return (double)guesses;
}

Summary summary_of(const Evaluation *evaluation) {
    const Trial *trial = &evaluation->trial;
    bool has_formula = trial->strategy->exact_mean && !evaluation->secret;
    Summary summary = {0,
                       0,
                       NAN,
                       NAN,
                       NAN,
                       NAN,
                       has_formula ? trial->strategy->exact_mean(trial->n) : NAN,
                       least_mean(trial->n),
                       evaluation->seconds / evaluation->timed_guesses};
    uint64_t total = 0;
    for (guint guesses = 1; guesses < evaluation->histogram->len; guesses++) {
        summary.games += games_won_in(evaluation, guesses);
        total += guesses * games_won_in(evaluation, guesses);
        summary.most = games_won_in(evaluation, guesses) ? guesses : summary.most;
    }
    if (summary.games == 0)
        return summary;
    double games = (double)summary.games, squares = 0;
    summary.mean = (double)total / games;
    summary.median = (guesses_at_rank(evaluation, (summary.games - 1) / 2) +
                      guesses_at_rank(evaluation, summary.games / 2)) /
                     2;
    for (guint guesses = 1; guesses <= summary.most; guesses++)
        squares += (double)games_won_in(evaluation, guesses) * (guesses - summary.mean) *
                   (guesses - summary.mean);
    if (evaluation->is_exact || summary.games > 1)
        summary.deviation = sqrt(squares / (games - !evaluation->is_exact));
    if (evaluation->is_exact)
        summary.exact_mean = summary.mean;
    else
        summary.margin = NORMAL_975 * summary.deviation / sqrt(games);
    return summary;
}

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
