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
/* The same, for the rounds with a card that is in one of these workshops, if only as a guest. */
GPtrArray *rounds_of_workshops(Catalog *catalog, const GPtrArray *names);
/* `numbers` leads from each of `other`'s cards to its number here. */
void rounds_merge(Catalog *catalog, Catalog *other, GHashTable *numbers);

/* These return how many rounds they erased. Other rounds keep their numbers. */
int64_t table_remove(Catalog *catalog, const char *name);
/* `table` is spelt as table_known_as gives it. */
int64_t round_remove(Catalog *catalog, const char *table, int64_t number);
/* For a card that was just deleted: erases its rounds that have no card left, since a table may be
 * named after its children. */
int64_t rounds_forget_card(Catalog *catalog, int64_t card);
