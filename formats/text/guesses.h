/* Guessing strategies, for people. `evaluations` is an array of Evaluation. */
#pragma once

#include "libanalyze/guess/evaluation.h"

/* "40 ns", "3 hours". The caller frees it. */
char *duration_words(double seconds);

void print_evaluations(const GPtrArray *evaluations);
/* With their parameters, so that they can be run again. */
void print_saved(const GPtrArray *evaluations);
void print_histogram(const Evaluation *evaluation);
void print_game(const Evaluation *evaluation);
