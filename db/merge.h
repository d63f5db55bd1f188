/* Makes one catalog the union of itself and another. */
#pragma once

#include "db/catalog.h"

typedef struct {
    int64_t was, is;
    bool added; /* else it was there already */
} Renumbering;

/* The number of the first card that is not as nimdeck stored it, or 0. Ask before merging. */
int64_t catalog_find_damage(Catalog *other);
/* Returns an array with a Renumbering for each of `other`'s cards, in their order, which get the
 * tags too. A workshop whose name is taken by a different one gets a number after its name. */
GArray *catalog_merge(Catalog *catalog, Catalog *other, const GPtrArray *tags);
