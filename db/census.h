/* Stores a census, card by card. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/graph/census.h"

/* Adds to `by_value`, and returns how many of the cards are new. */
uint64_t census_store(Catalog *catalog, Census census, uint64_t *by_value,
                      void (*progress)(double share));
