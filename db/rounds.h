/* The rounds that were played at the tables. */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/round.h"

/* The name as it was first spelt, whatever its accents and case now. The caller frees it. */
char *table_known_as(Catalog *catalog, const char *name);
/* Stores it as its table's next one. */
void round_store(Catalog *catalog, const Round *round);
/* An array of Round, by table in order of first play, each compared with the one before. `table`
 * is NULL for them all. */
GPtrArray *rounds_list(Catalog *catalog, const char *table);
/* `numbers` leads from each of `other`'s cards to its number here. */
void rounds_merge(Catalog *catalog, Catalog *other, GHashTable *numbers);
/* Drops the rounds that have no card left, since a table may be named after its children. */
void rounds_forget_orphans(Catalog *catalog);
