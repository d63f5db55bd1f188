/* Solved games, for people. */
#pragma once

#include "libanalyze/game/sequence.h"
#include "libanalyze/solve/solution.h"

/* `names` has one for each summand. */
void print_solution(const Solution *solution, const GPtrArray *names);
void print_sequence(const Sequence *sequence, bool may_have_period);
