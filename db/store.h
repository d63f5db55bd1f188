/* Writing single cards, for the files of this folder.
 *
 * Inserts say OR FAIL. The default would open a savepoint for each, at which FTS5 writes its
 * index out; and any failure undoes the whole transaction anyway. */
#pragma once

#include "db/sql.h"
#include "libanalyze/workshop/entry.h"

/* The graphs of one file share its bytes and come in a row, so the last digest is remembered. */
Digest original_digest(Catalog *catalog, GBytes *original);
/* Stands for an entry's absolute path, index and bytes. */
Digest source_digest(Catalog *catalog, const Entry *entry);
int64_t store_original(Catalog *catalog, GBytes *original);

/* Stores a judged entry as a new card, and gives it its number. `identity` is NULL, and
 * `workshop` 0, outside a workshop. */
void store_card(Catalog *catalog, Entry *entry, const Digest *source, const Digest *identity,
                int64_t workshop);
void store_tag(Catalog *catalog, int64_t card, const char *tag);
/* Makes a card's description searchable, once it is complete or has changed. */
void store_words(Catalog *catalog, int64_t card);
