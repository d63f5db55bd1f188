#include "cmd/operands/trials.h"

#include "cmd/line/settings.h"
#include "cmd/os/os.h"
#include "cmd/os/pool.h"
#include "cmd/output/output.h"
#include "formats/text/guesses.h"
#include "formats/text/words.h"

enum { USUAL_RUNS = 10000, SECONDS_UNASKED = 20, SECONDS_UNFORCED = 3600, SHARES = 200 };

static Trial trial_for(const Call *call, int64_t n, uint64_t seed) {
    Chain chain = usual_chain(n);
    chain.beta = given(call, OPT_BETA) ? call->values[OPT_BETA].real : chain.beta;
    chain.sigma = given(call, OPT_SIGMA) ? call->values[OPT_SIGMA].real : chain.sigma;
    chain.iterations = number_of(call, OPT_ITERATIONS, chain.iterations);
    return (Trial){NULL, n, given(call, OPT_SECRET) ? 1 : number_of(call, OPT_RUNS, USUAL_RUNS),
                   seed, chain};
}

static bool plan_trial(const Call *call, Trial trial, GPtrArray *evaluations, GError **error) {
    GPtrArray *named = call->values[OPT_STRATEGY].texts;
    const char *name = trial.strategy->name;
    if (named && !g_ptr_array_find_with_equal_func(named, name, g_str_equal, NULL))
        return true;
    double seconds = trial_seconds(&trial);
    g_autofree char *estimate = duration_words(seconds);
    if (named && seconds > SECONDS_UNFORCED && !given(call, OPT_FORCE))
        return fail(error, FAILURE_INPUT,
                    _("%s would take a long time at N = %s (estimate: %s). Lower N or --runs, or "
                      "pass --force."),
                    name, figure(trial.n).text, estimate);
    if (!named && seconds > SECONDS_UNASKED)
        tell(_("%s is left out at N = %s, as too slow (estimate: %s). --strategy asks for it."),
             name, figure(trial.n).text, estimate);
    else
        g_ptr_array_add(evaluations, evaluation_new(trial));
    return true;
}

bool plan_trials(const Call *call, GPtrArray *evaluations, GError **error) {
    uint64_t seed = chosen_seed(call);
    for (guint i = 0; i < call->operands->len; i++) {
        int64_t n;
        if (!parse_number(operand_at(call, i), 1, MOST_SECRETS, &n))
            return fail(error, FAILURE_USAGE, _("N is a whole number from 1 to 10^15, not “%s”."),
                        operand_at(call, i));
        if (number_of(call, OPT_SECRET, 1) > n)
            return fail(error, FAILURE_USAGE,
                        _("The secret must lie between 1 and N, which is %s."), figure(n).text);
        Trial trial = trial_for(call, n, seed);
        for (const Strategy *const *strategy = strategies; (trial.strategy = *strategy); strategy++)
            if (!plan_trial(call, trial, evaluations, error))
                return false;
    }
    return true;
}

typedef struct {
    Evaluation *whole;
    unsigned answered;
} Simulation;

static bool simulate_share(Unpacker *request, GByteArray *reply, void *context) {
    g_autoptr(Evaluation) part = evaluation_new(((Simulation *)context)->whole->trial);
    int64_t share = (int64_t)unpack_number(request), runs = part->trial.runs;
    evaluate_games(part, runs * share / SHARES, runs * (share + 1) / SHARES);
    evaluation_pack(reply, part);
    return true;
}

static void add_share(void *task, Unpacker *reply, void *context) {
    Simulation *simulation = context;
    if (!reply)
        return;
    evaluation_unpack(reply, simulation->whole);
    progress_show((double)(++simulation->answered) / SHARES);
}

static bool simulate(const Call *call, Evaluation *evaluation, GError **error) {
    Simulation simulation = {evaluation};
    progress_start(evaluation->trial.strategy->name);
    Pool *pool =
        pool_new((PoolPlan){simulate_share, add_share, &simulation, worker_count(call), 2});
    for (unsigned share = 0; share < SHARES; share++)
        pool_submit_number(pool, share, 0, NULL);
    pool_finish(pool);
    return simulation.answered == SHARES || worker_was_killed(error);
}

bool run_trial(const Call *call, Evaluation *evaluation, GError **error) {
    const Trial *trial = &evaluation->trial;
    g_autofree char *estimate = duration_words(trial_seconds(trial));
    /* A single game has no progress to show. */
    if (trial_seconds(trial) > SECONDS_UNASKED)
        tell(_("%s is running at N = %s (estimate: %s)."), trial->strategy->name,
             figure(trial->n).text, estimate);
    if (given(call, OPT_SECRET))
        evaluate_secret(evaluation, number_of(call, OPT_SECRET, 1));
    else if (evaluation->trial.strategy->is_fixed)
        evaluate_exactly(evaluation);
    else
        return simulate(call, evaluation, error);
    return true;
}
