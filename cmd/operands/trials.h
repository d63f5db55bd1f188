/* From the operands and options of `guess` to evaluations. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/guess/evaluation.h"

/* Adds an Evaluation, not yet run, for each N and strategy. A strategy that would be too slow is
 * left out with a note, or refused if it was asked for by name. */
bool plan_trials(const Call *call, GPtrArray *evaluations, GError **error);
/* Simulations are shared among workers. */
bool run_trial(const Call *call, Evaluation *evaluation, GError **error);
