/* The catalog's cards, for people. `listings` and `twins` are arrays of Listing. */
#pragma once

#include "libanalyze/graph/census.h"
#include "libanalyze/workshop/entry.h"
#include "libanalyze/workshop/listing.h"

/* A table, and a blank line; nothing if there are no cards. */
void print_listings(const GPtrArray *listings);
void print_card(const Listing *listing, const Entry *entry, const GPtrArray *twins);
void print_added(uint64_t added, uint64_t known);
/* Returns the number of cards. */
uint64_t print_census(const Census *census, const uint64_t *by_value);

/* "No. 4, La fleur (Colibri) and No. 9". The caller frees it. */
char *twins_words(const GPtrArray *twins);
