/* Saved evaluations of guessing strategies. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/guess/evaluation.h"

void guess_store(Catalog *catalog, const Evaluation *evaluation);
/* An array of Evaluation, the oldest first. */
GPtrArray *guesses_list(Catalog *catalog);
void guesses_merge(Catalog *catalog, Catalog *other);
