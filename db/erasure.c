#include "db/erasure.h"

#include "db/rounds.h"
#include "db/store.h"
#include "libanalyze/fold.h"

/* Looking for more names than a school has would take long, and shorter ones are everywhere. */
enum { MOST_NAMES = 200, SHORTEST_NAME = 3 };

/* " le pont ", in which whole words can be looked for. */
static char *spaced_words(const char *text) {
    g_autofree char *folded = fold_words(text);
    GString *words = g_string_new(" ");
    for (const char *at = folded; *at; at++)
        if (g_ascii_isalnum(*at) || *at & 0x80)
            g_string_append_c(words, *at);
        else if (words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    return g_string_free(g_string_append(words, words->str[words->len - 1] == ' ' ? "" : " "),
                         false);
}

static void add_once(GPtrArray *texts, char *text) {
    if (g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_free(text);
    else
        g_ptr_array_add(texts, text);
}

/* A file with no author in it is most often named after the child. */
static void note_name(Catalog *catalog, const Value *card, Erasure *erasure) {
    sqlite3_stmt *row = sql_query(
        catalog, "SELECT author, file FROM card WHERE id = ? AND format IS NOT 'game'", card);
    if (erasure->names->len == MOST_NAMES || !sql_next(catalog, row))
        return;
    g_autofree char *author = column_copy(row, 0), *file = column_copy(row, 1);
    g_autofree char *stem = file ? g_strdelimit(g_path_get_basename(file), ".", '\0') : NULL;
    g_autofree char *name = author || stem ? spaced_words(author ? author : stem) : NULL;
    /* "Équipe Renard" is "Renard" on a table. */
    const char *own =
        name && (g_str_has_prefix(name, " equipe ") || g_str_has_prefix(name, " team "))
            ? strchr(name + 1, ' ')
            : name;
    if (own && strlen(own) >= SHORTEST_NAME + 2)
        add_once(erasure->names, g_strdup(own));
}

/* A file with several graphs holds this one's name too, and so may one that could not be read. The
 * others keep their graphs, but not its bytes. */
static void drop_shared_originals(Catalog *catalog, const Value *card) {
    g_autoptr(GArray) originals = sql_numbers(
        catalog,
        "SELECT DISTINCT other.original FROM card AS this CROSS JOIN card AS other WHERE this.id = "
        "?"
        " AND other.id <> this.id AND other.original NOT NULL AND other.format IS NOT 'class-list'"
        " AND (other.file_index <> this.file_index OR this.format = 'class-list')"
        " AND (other.original = this.original OR (other.workshop = this.workshop AND "
        "other.inner_path = this.inner_path))",
        card);
    for (guint i = 0; i < originals->len; i++) {
        int64_t original = g_array_index(originals, int64_t, i);
        sql_run(catalog, "UPDATE card SET original = NULL WHERE original = ?",
                VALUES(sql_int(original)));
        drop_original_if_unused(catalog, original);
    }
}

static void note_tables(Catalog *catalog, const Value *card, Erasure *erasure) {
    sqlite3_stmt *row = sql_query(
        catalog,
        "SELECT table_name FROM played JOIN round ON round.id = played.round WHERE card = ?", card);
    while (sql_next(catalog, row))
        add_once(erasure->tables, column_copy(row, 0));
}

/* Returns 1, or 0 if it has gone already. */
static int64_t erase_one(Catalog *catalog, int64_t number, Erasure *erasure) {
    const Value *card = VALUES(sql_int(number));
    g_autoptr(GArray) reductions = sql_numbers(
        catalog,
        "SELECT parent.card FROM card JOIN parent ON mark IN (uid, source) WHERE card.id = ?",
        card);
    int64_t original = sql_run(catalog, "SELECT original FROM card WHERE id = ?", card);
    note_name(catalog, card, erasure);
    note_tables(catalog, card, erasure);
    erasure->places += sql_run(catalog, "SELECT count(*) FROM guest WHERE card = ?", card);
    sql_run(catalog, "DELETE FROM guest WHERE card = ?", card);
    sql_run(catalog, "DELETE FROM parent WHERE card = ?", card);
    sql_run(catalog, "DELETE FROM words WHERE rowid = ?", card);
    sql_run(catalog, "DELETE FROM tag WHERE card = ?", card);
    int64_t erased = sql_run(catalog, "DELETE FROM card WHERE id = ? RETURNING 1", card);
    drop_original_if_unused(catalog, original);
    erasure->cards += erased;
    catalog->has_erased |= erased;
    for (guint i = 0; i < reductions->len; i++) {
        int64_t reduced = erase_one(catalog, g_array_index(reductions, int64_t, i), erasure);
        erasure->reductions += reduced;
    }
    return erased;
}

/* Those of its entry, and those of its author under another title or file. An attempt that may be
 * a namesake's, who still has a card, is theirs. */
static GArray *earlier_attempts(Catalog *catalog, const Value *card) {
    return sql_numbers(
        catalog,
        "SELECT old.id FROM card AS this CROSS JOIN card AS old WHERE this.id = ? AND old.id <> "
        "this.id"
        " AND old.workshop = this.workshop AND old.retired AND NOT EXISTS (SELECT 1 FROM card AS "
        "live"
        " WHERE live.workshop = this.workshop AND NOT live.retired AND live.id <> this.id"
        " AND (live.entry = old.entry OR (old.entry <> this.entry AND live.author_key = "
        "old.author_key)))"
        " AND (old.entry = this.entry OR old.author_key IN (SELECT author_key FROM card"
        " WHERE workshop = this.workshop AND entry = this.entry))",
        card);
}

static void erase_with_its_file(Catalog *catalog, int64_t number, Erasure *erasure,
                                int64_t *count) {
    const Value *card = VALUES(sql_int(number));
    drop_shared_originals(catalog, card);
    /* A workshop's path is its first operand's, which may be this child's file. */
    sql_run(
        catalog,
        "UPDATE workshop SET path = '' FROM card WHERE card.id = ? AND format IS NOT 'class-list'"
        " AND substr(path, -length(inner_path) - 1) = '/' || inner_path AND (workshop.id = "
        "card.workshop"
        " OR workshop.id IN (SELECT workshop FROM guest WHERE guest.card = card.id))",
        card);
    *count += erase_one(catalog, number, erasure);
}

void erase_card(Catalog *catalog, int64_t card, Erasure *erasure) {
    g_autoptr(GArray) attempts = earlier_attempts(catalog, VALUES(sql_int(card)));
    erase_with_its_file(catalog, card, erasure, &(int64_t){0});
    for (guint i = 0; i < attempts->len; i++)
        erase_with_its_file(catalog, g_array_index(attempts, int64_t, i), erasure,
                            &erasure->attempts);
}

void erase_workshop(Catalog *catalog, const char *name, Erasure *erasure) {
    const Value *workshop = VALUES(sql_int(sql_run(
        catalog, "DELETE FROM workshop WHERE name = ? RETURNING id", VALUES(sql_text(name)))));
    g_autoptr(GArray) cards =
        sql_numbers(catalog, "SELECT id FROM card WHERE workshop = ?", workshop);
    erasure->guests = sql_run(catalog, "SELECT count(*) FROM guest WHERE workshop = ?", workshop);
    sql_run(catalog, "DELETE FROM guest WHERE workshop = ?", workshop);
    for (guint i = 0; i < cards->len; i++)
        erase_one(catalog, g_array_index(cards, int64_t, i), erasure);
    for (guint i = 0; i < cards->len; i++)
        erasure->rounds += rounds_forget_card(catalog, g_array_index(cards, int64_t, i));
    catalog->has_erased = true;
}

static bool names_a_child(const Erasure *erasure, sqlite3_stmt *row, int column) {
    g_autofree char *text = column_copy(row, column), *words = spaced_words(text ? text : "");
    for (guint i = 0; i < erasure->names->len; i++)
        if (strstr(words, erasure->names->pdata[i]))
            return true;
    return false;
}

static void find_what_stays(Catalog *catalog, Erasure *erasure) {
    g_autoptr(GPtrArray) played_at = erasure->tables;
    erasure->tables = g_ptr_array_new_with_free_func(g_free);
    sqlite3_stmt *row = sql_query(catalog, "SELECT DISTINCT table_name FROM round", NULL);
    while (sql_next(catalog, row))
        if (names_a_child(erasure, row, 0) ||
            g_ptr_array_find_with_equal_func(played_at, column_text(row, 0), g_str_equal, NULL))
            g_ptr_array_add(erasure->tables, column_copy(row, 0));
    row = sql_query(catalog, "SELECT name FROM workshop", NULL);
    while (sql_next(catalog, row))
        if (names_a_child(erasure, row, 0))
            g_ptr_array_add(erasure->named_workshops, column_copy(row, 0));
    row = sql_query(
        catalog,
        "SELECT id, printf('%s %s %s %s %s', title, author, inner_path, iif(workshop, '', file),"
        " (SELECT group_concat(name, ' ') FROM tag WHERE tag.card = card.id)),"
        " iif(format IS NOT 'class-list', (SELECT CAST(substr(bytes, 1, 65536) AS TEXT) FROM "
        "original WHERE id = card.original), '')"
        " FROM card WHERE title NOT NULL OR author NOT NULL",
        NULL);
    while (erasure->names->len > 0 && sql_next(catalog, row))
        if (names_a_child(erasure, row, 1) || names_a_child(erasure, row, 2))
            g_array_append_vals(erasure->named_cards, &(int64_t){sqlite3_column_int64(row, 0)}, 1);
}

void erasure_finish(Catalog *catalog, Erasure *erasure) {
    g_autoptr(GArray) emptied = sql_numbers(
        catalog,
        "DELETE FROM workshop WHERE NOT EXISTS (SELECT 1 FROM card WHERE card.workshop = "
        "workshop.id)"
        " AND NOT EXISTS (SELECT 1 FROM guest WHERE guest.workshop = workshop.id) RETURNING id",
        NULL);
    erasure->workshops = emptied->len;
    find_what_stays(catalog, erasure);
}
