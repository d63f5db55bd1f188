/* Adding, correcting and removing cards. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/entry.h"

/* Gives a judged entry its card number. Returns false, storing nothing, if the same graph of the
 * same file is there already. `tags` is an array of strings, or NULL. */
bool card_add(Catalog *catalog, Entry *entry, const GPtrArray *tags);

/* What is NULL stays as it is; an empty title or author is erased. */
typedef struct {
    const char *title, *author;
    const GPtrArray *tags, *untags;
} Correction;

void card_correct(Catalog *catalog, int64_t card, Correction correction);

/* These return how many cards they removed, replaced attempts included. No trace of them is left
 * in the file once the catalog is closed. */
int64_t card_remove(Catalog *catalog, int64_t card);
int64_t workshop_remove(Catalog *catalog, const char *name);
