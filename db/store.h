/* Writing single cards, for the files of this folder. */
#pragma once

#include "db/sql.h"
#include "libanalyze/workshop/entry.h"

Digest digest_of(const void *data, size_t size);

static inline Value sql_digest(const Digest *digest) {
    return sql_blob(digest->bytes, sizeof digest->bytes);
}

/* The digest of an entry's original. The graphs of one file share its bytes and come in a row, so
 * the last is remembered. */
Digest original_digest(Catalog *catalog, GBytes *original);

/* Stores a judged entry as a new card, and gives it its number. `workshop` is an id, or 0. */
void store_card(Catalog *catalog, Entry *entry, const Digest *identity, int64_t workshop);
