/* Finding and fetching cards. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/entry.h"
#include "libanalyze/workshop/listing.h"

typedef struct {
    bool given;
    int64_t low, high;
} Range;

/* What is zero or NULL lets every card through. */
typedef struct {
    const GPtrArray *words, *tags; /* of strings; a card must have them all */
    Range grundy, vertices, arcs, longest;
    const char *status, *author, *workshop, *misere_outcome;
    const Entry *like;
    int64_t shape;
    const char *without_tag;
    const char *sort; /* one of SEARCH_KEYS */
    bool reverse;
    int64_t limit;
} Filters;

#define SEARCH_KEYS                                                                                \
    "card", "shape", "title", "author", "workshop", "file", "place", "score", "tags", "status",    \
        "vertices", "arcs", "grundy", "misere_outcome", "shortest", "longest"

/* Hands each matching card over to `take`, which must not use the catalog. */
void search_each(Catalog *catalog, const Filters *filters,
                 void (*take)(Listing *listing, void *data), void *data);
/* The same, as an array of Listing. */
GPtrArray *search_all(Catalog *catalog, const Filters *filters);
int64_t search_count(Catalog *catalog, const Filters *filters);

/* These two also find retired cards. NULL if there is no such card. */
Listing *card_listing(Catalog *catalog, int64_t card);
/* With the findings that it was stored with, and a verdict that knows no caps. */
Entry *card_load(Catalog *catalog, int64_t card, bool with_original);

/* The first few other cards of the same shape, census cards aside, as an array of Listing. */
GPtrArray *card_twins(Catalog *catalog, int64_t card);

#define CENSUS_TAG "census"
