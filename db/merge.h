/* Copies one catalog into another. */
#pragma once

#include "db/catalog.h"

#include <stdint.h>

typedef struct {
    int64_t was, is;
    bool added; /* else it was there already */
} Renumbering;

/* Returns an array with a Renumbering for each of `other`'s cards, in their order. A workshop
 * whose name is taken by a different one gets a number after its name. */
GArray *catalog_merge(Catalog *catalog, Catalog *other);
