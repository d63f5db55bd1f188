/* What a card is known by. Catalogs hold these digests, so their recipes never change. */
#pragma once

#include "db/sql.h"
#include "libanalyze/workshop/entry.h"

/* The graphs of one file share its bytes and come in a row, so the last digest is remembered. */
Digest original_digest(Catalog *catalog, GBytes *original);
/* The file that an entry came from: its absolute path, with its index and bytes. In a class list,
 * whose lines move, with its identity instead. */
Digest source_digest(Catalog *catalog, const Entry *entry);
/* The same as format 3 made it, which differs for a class list. */
Digest former_source_digest(Catalog *catalog, const Entry *entry);

/* Who an entry is in its workshop, and what it draws, however that is spelt. */
Digest identity_digest(Catalog *catalog, const Entry *entry);
/* Who it is alone. Two children may have one name, so each has a rank among its namesakes. */
Digest entry_digest(const Entry *entry, uint64_t rank);
