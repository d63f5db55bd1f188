#include "db/cards.h"

#include "db/rounds.h"
#include "db/store.h"
#include "libanalyze/fold.h"

bool card_add(Catalog *catalog, Entry *entry, const GPtrArray *tags) {
    Digest source = source_digest(catalog, entry);
    if (!entry->card)
        entry->card =
            sql_run(catalog, "SELECT id FROM card WHERE source = ? AND NOT retired LIMIT 1",
                    VALUES(sql_digest(&source)));
    if (entry->card)
        return false;
    store_card(catalog, entry, &source, NULL, 0);
    for (guint i = 0; tags && i < tags->len; i++)
        store_tag(catalog, entry->card, tags->pdata[i]);
    store_words(catalog, entry->card);
    return true;
}

void card_correct(Catalog *catalog, int64_t card, Correction correction) {
    g_autofree char *author_key = correction.author ? fold_name(correction.author) : NULL;
    sql_run(catalog,
            "UPDATE card SET title = nullif(coalesce(?, title), ''), author = nullif(coalesce(?, "
            "author), ''),"
            " author_key = nullif(coalesce(?, author_key), '') WHERE id = ?",
            VALUES(sql_text(correction.title), sql_text(correction.author), sql_text(author_key),
                   sql_int(card)));
    for (guint i = 0; correction.untags && i < correction.untags->len; i++)
        sql_run(catalog, "DELETE FROM tag WHERE card = ? AND name = ?",
                VALUES(sql_int(card), sql_text(correction.untags->pdata[i])));
    for (guint i = 0; correction.tags && i < correction.tags->len; i++)
        store_tag(catalog, card, correction.tags->pdata[i]);
    sql_run(catalog, "DELETE FROM words WHERE rowid = ?", VALUES(sql_int(card)));
    store_words(catalog, card);
    /* The old words, perhaps a child's name, must go too. */
    catalog->has_erased = true;
}

int64_t card_remove(Catalog *catalog, int64_t card) {
    const Value *number = VALUES(sql_int(card));
    int64_t original = sql_run(catalog, "SELECT original FROM card WHERE id = ?", number);
    sql_run(catalog, "DELETE FROM words WHERE rowid = ?", number);
    sql_run(catalog, "DELETE FROM tag WHERE card = ?", number);
    int64_t removed = sql_run(catalog, "DELETE FROM card WHERE id = ? RETURNING 1", number);
    sql_run(catalog,
            "DELETE FROM original WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM card WHERE original "
            "= ?1)",
            VALUES(sql_int(original)));
    catalog->has_erased |= removed;
    return removed;
}

int64_t workshop_remove(Catalog *catalog, const char *name) {
    int64_t workshop = sql_run(catalog, "DELETE FROM workshop WHERE name = ? RETURNING id",
                               VALUES(sql_text(name)));
    int64_t removed = 0;
    for (int64_t card; (card = sql_run(catalog, "SELECT id FROM card WHERE workshop = ? LIMIT 1",
                                       VALUES(sql_int(workshop))));)
        removed += card_remove(catalog, card);
    if (removed > 0)
        rounds_forget_orphans(catalog);
    catalog->has_erased |= workshop > 0;
    return removed;
}
