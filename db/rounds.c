#include "db/rounds.h"

#include "db/sql.h"

/* Returns 0 if the token is known. */
static int64_t insert_round(Catalog *catalog, Value token, const char *table, int64_t rating) {
    return sql_run(catalog,
                   "INSERT OR IGNORE INTO round (token, table_name, number, rating)"
                   " SELECT coalesce(?1, randomblob(16)), ?2, coalesce(max(number), 0) + 1, ?3"
                   " FROM round WHERE table_name = ?2 RETURNING id",
                   VALUES(token, sql_text(table), sql_int_or_null(rating)));
}

static void insert_played(Catalog *catalog, int64_t round, Played played) {
    sql_run(catalog, "INSERT INTO played (round, card, grundy) VALUES (?, ?, ?)",
            VALUES(sql_int(round), sql_int_or_null(played.card), sql_int(played.grundy)));
}

char *table_known_as(Catalog *catalog, const char *name) {
    sqlite3_stmt *row = sql_query(
        catalog,
        "SELECT table_name FROM round WHERE fold(table_name) = fold(?) ORDER BY table_name",
        VALUES(sql_text(name)));
    return sql_next(catalog, row) ? column_copy(row, 0) : g_strdup(name);
}

void round_store(Catalog *catalog, const Round *round) {
    int64_t id = insert_round(catalog, sql_text(NULL), round->table, round->rating);
    for (guint i = 0; i < round->cards->len; i++)
        insert_played(catalog, id, played_at(round->cards, i));
}

/* For a row that starts with a round's id, table, number and rating. */
static Round *load_round(Catalog *catalog, sqlite3_stmt *row) {
    Round *round =
        round_new(column_text(row, 1), sqlite3_column_int64(row, 2), column_or_unknown(row, 3));
    sqlite3_stmt *card =
        sql_query(catalog, "SELECT card, grundy FROM played WHERE round = ? ORDER BY id",
                  VALUES(column_value(row, 0)));
    while (sql_next(catalog, card))
        g_array_append_vals(
            round->cards, &(Played){column_or_unknown(card, 0), sqlite3_column_int64(card, 1)}, 1);
    return round;
}

GPtrArray *rounds_list(Catalog *catalog, const char *table) {
    GPtrArray *rounds = g_ptr_array_new_with_free_func((GDestroyNotify)round_free);
    sqlite3_stmt *row = sql_query(catalog,
                                  "SELECT id, table_name, number, rating FROM round"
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

void rounds_merge(Catalog *catalog, Catalog *other, GHashTable *numbers) {
    sqlite3_stmt *row = sql_query(
        other, "SELECT id, table_name, number, rating, token FROM round ORDER BY id", NULL);
    while (sql_next(other, row)) {
        g_autoptr(Round) round = load_round(other, row);
        int64_t id = insert_round(catalog, column_value(row, 4), round->table, round->rating);
        for (guint i = 0; id && i < round->cards->len; i++) {
            Played played = played_at(round->cards, i);
            const int64_t *card = g_hash_table_lookup(numbers, &played.card);
            insert_played(catalog, id, (Played){card ? *card : UNKNOWN, played.grundy});
        }
    }
}

void rounds_forget_orphans(Catalog *catalog) {
    sql_script(catalog, "DELETE FROM played WHERE round NOT IN"
                        " (SELECT round FROM played JOIN card ON card.id = played.card);"
                        "DELETE FROM round WHERE id NOT IN (SELECT round FROM played)");
}
