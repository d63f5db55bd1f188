#include "db/merge.h"

#include "db/guesses.h"
#include "db/rounds.h"
#include "db/shapes.h"
#include "db/store.h"

/* The columns that mean the same in any catalog. */
#define PORTABLE                                                                                   \
    "retired, source, identity, file, file_index, format, reduced_from, title, author, "           \
    "author_key,"                                                                                  \
    " place, score, status, vertices, arcs, grundy, misere_outcome, shortest, longest, findings, " \
    "graph"

enum {
    RETIRED,
    SOURCE,
    PORTABLE_COUNT = 21,
    NUMBER = PORTABLE_COUNT,
    ORIGINAL,
    SHAPE_KEY,
    WORKSHOP_NAME,
    WORKSHOP_PATH
};

static int64_t merge_workshop(Catalog *catalog, const char *name, const char *path) {
    for (int attempt = 1; name && !catalog->error; attempt++) {
        g_autofree char *candidate =
            attempt == 1 ? g_strdup(name) : g_strdup_printf("%s (%d)", name, attempt);
        const Value *values = VALUES(sql_text(candidate), sql_text(path));
        int64_t id =
            sql_run(catalog, "SELECT id FROM workshop WHERE name = ? AND path = ?", values);
        if (!id)
            id = sql_run(catalog,
                         "INSERT OR IGNORE INTO workshop (name, path) VALUES (?, ?) RETURNING id",
                         values);
        if (id)
            return id;
    }
    return 0;
}

static int64_t merge_original(Catalog *catalog, Catalog *other, int64_t id) {
    sqlite3_stmt *row =
        sql_query(other, "SELECT digest FROM original WHERE id = ?", VALUES(sql_int(id)));
    if (!sql_next(other, row))
        return 0;
    int64_t known =
        sql_run(catalog, "SELECT id FROM original WHERE digest = ?", VALUES(column_value(row, 0)));
    row = known ? NULL
                : sql_query(other, "SELECT bytes FROM original WHERE id = ?", VALUES(sql_int(id)));
    g_autoptr(GBytes) bytes = row && sql_next(other, row) ? column_bytes(row, 0) : NULL;
    return bytes ? store_original(catalog, bytes) : known;
}

static int64_t copy_card(Catalog *catalog, Catalog *other, sqlite3_stmt *row, int64_t workshop) {
    Value values[PORTABLE_COUNT + 4] = {{0}}, key = column_value(row, SHAPE_KEY);
    for (int column = 0; column < PORTABLE_COUNT; column++)
        values[column] = column_value(row, column);
    int64_t original = merge_original(catalog, other, sqlite3_column_int64(row, ORIGINAL));
    int64_t shape = key.size == sizeof(Digest) ? shape_number(catalog, key.data, true) : 0;
    values[PORTABLE_COUNT] = sql_int_if(workshop, workshop);
    values[PORTABLE_COUNT + 1] = sql_int_if(original, original);
    values[PORTABLE_COUNT + 2] = sql_int_if(shape, shape);
    return sql_insert(catalog,
                      "INSERT OR FAIL INTO card (" PORTABLE ", workshop, original, shape) VALUES"
                      " (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      values);
}

/* Only cards from before the merge, up to `newest`, can be the same card: the other catalog's own
 * cards are all different. */
static Renumbering merge_card(Catalog *catalog, Catalog *other, sqlite3_stmt *row, int64_t newest) {
    int64_t workshop =
        merge_workshop(catalog, column_text(row, WORKSHOP_NAME), column_text(row, WORKSHOP_PATH));
    Renumbering card = {.was = sqlite3_column_int64(row, NUMBER)};
    card.is = sql_run(
        catalog,
        "SELECT id FROM card INDEXED BY card_source WHERE source = ? AND workshop IS ? AND id <= ?"
        " ORDER BY retired <> ?, id LIMIT 1",
        VALUES(column_value(row, SOURCE), sql_int_if(workshop, workshop), sql_int(newest),
               column_value(row, RETIRED)));
    card.added = !card.is;
    if (card.added)
        card.is = copy_card(catalog, other, row, workshop);
    else
        sql_run(catalog, "DELETE FROM words WHERE rowid = ?", VALUES(sql_int(card.is)));
    sqlite3_stmt *tag =
        sql_query(other, "SELECT name FROM tag WHERE card = ?", VALUES(sql_int(card.was)));
    while (sql_next(other, tag))
        store_tag(catalog, card.is, column_text(tag, 0));
    store_words(catalog, card.is);
    return card;
}

GArray *catalog_merge(Catalog *catalog, Catalog *other) {
    GArray *cards = g_array_new(false, false, sizeof(Renumbering));
    catalog_verify(other);
    shapes_refresh(other);
    int64_t newest = sql_run(catalog, "SELECT max(id) FROM card", NULL);
    sqlite3_stmt *row = sql_query(
        other,
        "SELECT " PORTABLE ", card.id, original, shape.key, workshop.name, workshop.path FROM card"
        " LEFT JOIN shape ON shape.id = card.shape LEFT JOIN workshop ON workshop.id = "
        "card.workshop"
        " ORDER BY card.id",
        NULL);
    while (!catalog->error && sql_next(other, row)) {
        Renumbering card = merge_card(catalog, other, row, newest);
        g_array_append_val(cards, card);
    }
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < cards->len; i++) {
        Renumbering *card = &g_array_index(cards, Renumbering, i);
        g_hash_table_insert(numbers, &card->was, &card->is);
    }
    rounds_merge(catalog, other, numbers);
    guesses_merge(catalog, other);
    return cards;
}
