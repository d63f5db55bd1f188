/* Workshops in the catalog. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/entry.h"

typedef struct {
    unsigned added, kept, retired;
} Changes;

/* The path that a workshop of this name was last run from, or NULL. The caller frees it. */
char *workshop_path(Catalog *catalog, const char *name);

/* Makes `entries` the workshop's current ones, and gives each its card number: the same as last
 * time if it has not changed. New numbers go in the order given. */
Changes workshop_store(Catalog *catalog, const char *name, const char *path,
                       const Entries *entries);
