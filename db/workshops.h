/* Workshops in the catalog. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/entry.h"

typedef struct {
    unsigned added, kept, retired;
    unsigned guests; /* cards of other workshops, or of none */
} Changes;

/* The caller frees these, which are NULL if there is no such workshop. */
char *workshop_path(Catalog *catalog, const char *name);
char *workshop_run_from(Catalog *catalog, const char *path);

/* With how many cards it has now, finalists included. */
void workshops_each(Catalog *catalog, void (*take)(const char *name, int64_t cards));
/* The new name must be free. */
void workshop_rename(Catalog *catalog, const char *former, const char *name);

/* Adds the workshop's cards from a file or folder that could not be opened this time. */
void workshop_stand_ins(Catalog *catalog, const char *name, const char *inner_path, Entries *cards);

/* Makes `entries` the workshop's current ones, and gives each its card number: the same as last
 * time if its drawing has not changed. New numbers go in the order given. An entry that was not
 * opened gets none. */
Changes workshop_store(Catalog *catalog, const char *name, const char *path,
                       const Entries *entries);
