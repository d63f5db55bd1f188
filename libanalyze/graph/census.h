/* Every card of N vertices, once for each shape. */
#pragma once

#include "libanalyze/graph/graph.h"
#include "libanalyze/machine.h"

/* With one vertex more, the count passes 2^53. */
enum { CENSUS_MOST_VERTICES = 11 };

typedef struct {
    unsigned vertices;
    uint64_t shard, shards; /* the shards 0 .. shards - 1 hold every card once */
    /* If not NULL, takes over each card; returns false to stop. */
    bool (*visit)(Graph *card, void *data);
    void *data;
} Census;

/* Adds the number of cards of each Grundy value to `by_value`. */
void census_run(Census census, uint64_t by_value[CENSUS_MOST_VERTICES]);

/* The same, shared among workers. Returns false if one died. */
bool census_count(const Machine *machine, const char *label, Census census, uint64_t *by_value);

/* The decimal logarithm of the number of cards: exact up to 9 vertices, then an estimate. */
double census_magnitude(uint64_t vertices);
