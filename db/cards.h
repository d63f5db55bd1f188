/* Adding and correcting cards. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/entry.h"

/* Gives a judged entry its card number. Returns false, storing only the tags, if the same graph of
 * the same file is there already. `tags` is an array of strings, or NULL. */
bool card_add(Catalog *catalog, Entry *entry, const GPtrArray *tags);

/* Says that a card was reduced from an entry, stored or not, so that it is erased with it. */
void card_descends_from(Catalog *catalog, int64_t card, const Entry *parent);

/* What is NULL stays as it is; an empty title or author is erased. */
typedef struct {
    const char *title, *author;
    const GPtrArray *tags, *untags;
} Correction;

void card_correct(Catalog *catalog, int64_t card, Correction correction);
