/* Writing and loading single cards, for the files of this folder.
 *
 * Inserts say OR FAIL. The default would open a savepoint for each, at which FTS5 writes its
 * index out; and any failure undoes the whole transaction anyway. */
#pragma once

#include "db/identity.h"

/* The number of the card that has this uid, or 0. */
int64_t card_with_uid(Catalog *catalog, Value uid);
/* A live card that came from the same file as the entry, or 0. Those of `workshop` are left out. */
int64_t card_from_same_file(Catalog *catalog, const Entry *entry, int64_t workshop);

/* 0 if `original` is NULL. */
int64_t store_original(Catalog *catalog, GBytes *original);
void drop_original_if_unused(Catalog *catalog, int64_t original);
/* Those that are about the card itself. The others may name another child's file. */
GByteArray *findings_to_store(const Entry *entry);
/* Stores a judged entry as a new card of no workshop, and gives it its number. */
void store_card(Catalog *catalog, Entry *entry);
void store_tag(Catalog *catalog, int64_t card, const char *tag);
/* Makes a new card's description searchable, once it is complete. */
void store_words(Catalog *catalog, int64_t card);
/* The same, after a change. */
void refresh_words(Catalog *catalog, int64_t card);

/* Later than every stamp that this catalog has seen, and the time in milliseconds if that is too:
 * so changes that were made in different catalogs are in the order of the clock. */
int64_t stamp_now(Catalog *catalog);
void stamp_witness(Catalog *catalog, int64_t stamp);

/* Keeps the uid unless it is taken. A name that is taken gets a number. */
int64_t store_workshop(Catalog *catalog, const char *name, const char *path, Value uid);
/* A workshop's name without such a number. The caller frees it. */
char *workshop_base_name(const char *name);
/* From where and with what it began, so that catalogs agree on a workshop that each has run. */
Digest workshop_uid(const char *name, const char *path, const Digest *first_identity);
