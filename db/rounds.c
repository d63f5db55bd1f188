#include "db/rounds.h"

#include "db/sql.h"
#include "libanalyze/fold.h"

#define ROUND_COLUMNS "id, table_name, number, rating, winner, token"
enum { ID, TABLE_NAME, NUMBER, RATING, WINNER, TOKEN };

/* Returns 0 if the token is known. */
static int64_t insert_round(Catalog *catalog, Value token, const char *table, const Round *round) {
    return sql_run(catalog,
                   "INSERT OR IGNORE INTO round (token, table_name, number, rating, winner)"
                   " SELECT coalesce(?1, randomblob(16)), ?2, coalesce(max(number), 0) + 1, ?3, ?4"
                   " FROM round WHERE table_name = ?2 RETURNING id",
                   VALUES(token, sql_text(table), sql_int_or_null(round->rating),
                          sql_text(outcome_code(round->winner))));
}

static void insert_played(Catalog *catalog, int64_t round, Played played) {
    sql_run(catalog, "INSERT INTO played (round, card, grundy) VALUES (?, ?, ?)",
            VALUES(sql_int(round), sql_int_or_null(played.card), sql_int(played.grundy)));
}

/* An older merge may have left two spellings, so the exact one is preferred. */
char *table_known_as(Catalog *catalog, const char *name) {
    sqlite3_stmt *row = sql_query(catalog,
                                  "SELECT table_name FROM round WHERE fold(table_name) = fold(?1)"
                                  " ORDER BY table_name <> ?1, id LIMIT 1",
                                  VALUES(sql_text(name)));
    return sql_next(catalog, row) ? column_copy(row, 0) : g_strdup(name);
}

void round_store(Catalog *catalog, const Round *round) {
    int64_t id = insert_round(catalog, sql_text(NULL), round->table, round);
    for (guint i = 0; i < round->cards->len; i++)
        insert_played(catalog, id, played_at(round->cards, i));
}

static Outcome winner_of(const char *code) {
    if (g_strcmp0(code, outcome_code(OUTCOME_FIRST)) == 0)
        return OUTCOME_FIRST;
    return g_strcmp0(code, outcome_code(OUTCOME_SECOND)) == 0 ? OUTCOME_SECOND : OUTCOME_UNKNOWN;
}

/* For a row of ROUND_COLUMNS. */
static Round *load_round(Catalog *catalog, sqlite3_stmt *row) {
    g_autofree char *table = column_copy(row, TABLE_NAME);
    Round *round =
        round_new(table, sqlite3_column_int64(row, NUMBER), column_or_unknown(row, RATING));
    round->winner = winner_of(column_text(row, WINNER));
    sqlite3_stmt *card =
        sql_query(catalog, "SELECT card, grundy FROM played WHERE round = ? ORDER BY id",
                  VALUES(column_value(row, ID)));
    while (sql_next(catalog, card))
        g_array_append_vals(
            round->cards, &(Played){column_or_unknown(card, 0), sqlite3_column_int64(card, 1)}, 1);
    return round;
}

GPtrArray *rounds_list(Catalog *catalog, const char *table) {
    GPtrArray *rounds = g_ptr_array_new_with_free_func((GDestroyNotify)round_free);
    sqlite3_stmt *row = sql_query(catalog,
                                  "SELECT " ROUND_COLUMNS " FROM round"
                                  " WHERE ?1 IS NULL OR table_name = ?1"
                                  " ORDER BY min(id) OVER (PARTITION BY table_name), number",
                                  VALUES(sql_text(table)));
    for (const Round *before = NULL; sql_next(catalog, row);) {
        Round *round = load_round(catalog, row);
        if (before && g_strcmp0(before->table, round->table) == 0)
            round_compare(round, before);
        g_ptr_array_add(rounds, round);
        before = round;
    }
    return rounds;
}

static bool is_in_workshop(Catalog *catalog, int64_t card, const char *name) {
    return sql_run(catalog,
                   "SELECT 1 FROM workshop w WHERE name = ?2 AND"
                   " (EXISTS (SELECT 1 FROM card WHERE id = ?1 AND workshop = w.id)"
                   " OR EXISTS (SELECT 1 FROM guest WHERE card = ?1 AND workshop = w.id))",
                   VALUES(sql_int(card), sql_text(name)));
}

static bool draws_on(Catalog *catalog, const Round *round, const GPtrArray *names) {
    for (guint i = 0; i < round->cards->len; i++)
        for (guint n = 0; n < names->len; n++)
            if (is_in_workshop(catalog, played_at(round->cards, i).card, names->pdata[n]))
                return true;
    return false;
}

/* All are loaded, since a round is compared with the one before even if that one is left out. */
GPtrArray *rounds_of_workshops(Catalog *catalog, const GPtrArray *names) {
    g_autoptr(GPtrArray) all = rounds_list(catalog, NULL);
    g_ptr_array_set_free_func(all, NULL);
    GPtrArray *rounds = g_ptr_array_new_with_free_func((GDestroyNotify)round_free);
    for (guint i = 0; i < all->len; i++)
        if (draws_on(catalog, all->pdata[i], names))
            g_ptr_array_add(rounds, all->pdata[i]);
        else
            round_free(all->pdata[i]);
    return rounds;
}

/* The first spelling of this name that `spellings` was given. */
static const char *first_spelling(GHashTable *spellings, const char *name) {
    g_autofree char *key = fold_name(name);
    if (!g_hash_table_contains(spellings, key))
        g_hash_table_insert(spellings, g_strdup(key), g_strdup(name));
    return g_hash_table_lookup(spellings, key);
}

/* No index can find a folded name, and a scan for each round would make a merge quadratic. */
static GHashTable *load_spellings(Catalog *catalog) {
    GHashTable *spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    sqlite3_stmt *row = sql_query(
        catalog, "SELECT table_name FROM round GROUP BY table_name ORDER BY min(id)", NULL);
    while (sql_next(catalog, row))
        first_spelling(spellings, column_text(row, 0));
    return spellings;
}

void rounds_merge(Catalog *catalog, Catalog *other, GHashTable *numbers) {
    g_autoptr(GHashTable) spellings = load_spellings(catalog);
    sqlite3_stmt *row = sql_query(other, "SELECT " ROUND_COLUMNS " FROM round ORDER BY id", NULL);
    while (sql_next(other, row)) {
        g_autoptr(Round) round = load_round(other, row);
        const char *table = first_spelling(spellings, round->table);
        int64_t id = insert_round(catalog, column_value(row, TOKEN), table, round);
        for (guint i = 0; id && i < round->cards->len; i++) {
            Played played = played_at(round->cards, i);
            const int64_t *card = g_hash_table_lookup(numbers, &played.card);
            insert_played(catalog, id, (Played){card ? *card : UNKNOWN, played.grundy});
        }
    }
}

/* `query` yields the ids of the rounds, which are all read before any goes. */
static int64_t erase_rounds(Catalog *catalog, const char *query, const Value *values) {
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(int64_t));
    sqlite3_stmt *row = sql_query(catalog, query, values);
    while (sql_next(catalog, row))
        g_array_append_vals(ids, &(int64_t){sqlite3_column_int64(row, 0)}, 1);
    for (guint i = 0; i < ids->len; i++) {
        const Value *id = VALUES(sql_int(g_array_index(ids, int64_t, i)));
        sql_run(catalog, "DELETE FROM played WHERE round = ?", id);
        sql_run(catalog, "DELETE FROM round WHERE id = ?", id);
    }
    catalog->has_erased |= ids->len > 0;
    return ids->len;
}

int64_t table_remove(Catalog *catalog, const char *name) {
    return erase_rounds(catalog, "SELECT id FROM round WHERE fold(table_name) = fold(?)",
                        VALUES(sql_text(name)));
}

int64_t round_remove(Catalog *catalog, const char *table, int64_t number) {
    return erase_rounds(catalog, "SELECT id FROM round WHERE table_name = ? AND number = ?",
                        VALUES(sql_text(table), sql_int(number)));
}

int64_t rounds_forget_card(Catalog *catalog, int64_t card) {
    return erase_rounds(catalog,
                        "SELECT DISTINCT round FROM played gone WHERE card = ? AND NOT EXISTS"
                        " (SELECT 1 FROM played JOIN card ON card.id = played.card"
                        " WHERE played.round = gone.round)",
                        VALUES(sql_int(card)));
}
