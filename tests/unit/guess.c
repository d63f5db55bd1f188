#include "cmd/os/os.h"
#include "libanalyze/guess/evaluation.h"
#include "libanalyze/guess/gaussian.h"
#include "tests/unit/test.h"

TEST(knuth_and_minimax_make_the_same_guesses) {
    Machine machine = this_machine(1);
    for (int64_t n = 1; n <= 200; n++) {
        g_autoptr(Evaluation) played = evaluation_new((Trial){&knuth_strategy, n});
        g_autoptr(Evaluation) exact = evaluation_new((Trial){&minimax_strategy, n});
        for (int64_t secret = 1; secret <= n; secret++) {
            g_autoptr(Evaluation) midpoints = evaluation_new(exact->trial);
            g_array_set_size(played->guesses, 0);
            evaluate_secret(&machine, played, secret);
            evaluate_secret(&machine, midpoints, secret);
            ck_assert(played->guesses->len == midpoints->guesses->len &&
                      memcmp(played->guesses->data, midpoints->guesses->data,
                             8 * played->guesses->len) == 0);
        }
        if (n % 25 > 1)
            continue;
        ck_assert(evaluate(&machine, exact));
        for (size_t guesses = 0; guesses < 10; guesses++)
            ck_assert_int_eq(games_won_in(exact, guesses), games_won_in(played, guesses));
        ck_assert_double_eq_tol(summary_of(exact).lower_bound, summary_of(played).mean, 1e-12);
    }
}

TEST(the_closed_form_of_random_follows_its_recurrence) {
    double totals = 0; /* of the total guesses over all secrets, for every smaller N */
    for (int64_t n = 1; n <= 20000; n++) {
        double total = (double)n + 2 * totals / (double)n;
        totals += total;
        if (n < 50 || n % 5000 == 0)
            ck_assert_double_eq_tol(random_strategy.exact_mean(n), total / (double)n, 1e-9);
    }
}

TEST(gaussian_deviates_follow_the_bell) {
    enum { DRAWS = 1000000, CUTS = 17 };
    Ziggurat ziggurat;
    ziggurat_build(&ziggurat);
    Random random = {1};
    double below[CUTS] = {0};
    for (int i = 0; i < DRAWS; i++) {
        double x = random_gaussian(&ziggurat, &random);
        for (int cut = 0; cut < CUTS; cut++)
            below[cut] += x < cut / 2.0 - 4;
    }
    for (int cut = 0; cut < CUTS; cut++) {
        double share = erfc((4 - cut / 2.0) / G_SQRT2) / 2;
        ck_assert_double_eq_tol(below[cut] / DRAWS, share, 4 * sqrt(share * (1 - share) / DRAWS));
    }
}

static int contradictions(const GArray *guesses, guint count, int64_t secret, int64_t x) {
    int found = 0;
    for (guint i = 0; i < count; i++) {
        int64_t guess = g_array_index(guesses, int64_t, i);
        found += guess < secret ? x <= guess : x >= guess;
    }
    return found;
}

/* The rule as it is stated, fed with the same random numbers. */
TEST_EACH(mcmc_is_plain_metropolis_hastings, 4) {
    Machine machine = this_machine(1);
    const Trial trial = {&mcmc_strategy, 60, 1, _i, {_i * _i * 0.7, 15, 40}};
    Ziggurat ziggurat;
    ziggurat_build(&ziggurat);
    for (int64_t secret = 1; secret <= trial.n; secret += 7) {
        g_autoptr(Evaluation) game = evaluation_new(trial);
        evaluate_secret(&machine, game, secret);
        Random random = random_stream(trial.seed, 0);
        for (guint made = 0; made < game->guesses->len; made++) {
            int64_t x = 1 + (int64_t)random_below(&random, trial.n);
            for (int step = 0; step < trial.chain.iterations; step++) {
                int64_t y = x + (int64_t)(trial.chain.sigma * random_gaussian(&ziggurat, &random));
                y = CLAMP(y, 1, trial.n);
                int rise = contradictions(game->guesses, made, secret, y) -
                           contradictions(game->guesses, made, secret, x);
                x = random_unit(&random) < exp(-trial.chain.beta * rise) ? y : x;
            }
            ck_assert_int_eq(g_array_index(game->guesses, int64_t, made), x);
        }
    }
}
