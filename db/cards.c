#include "db/cards.h"

#include "db/store.h"

bool card_add(Catalog *catalog, Entry *entry, const GPtrArray *tags) {
    if (!entry->card)
        entry->card = card_from_same_file(catalog, entry, 0);
    bool is_new = !entry->card;
    if (is_new)
        store_card(catalog, entry);
    for (guint i = 0; tags && i < tags->len; i++)
        store_tag(catalog, entry->card, tags->pdata[i]);
    if (is_new)
        store_words(catalog, entry->card);
    else if (tags)
        refresh_words(catalog, entry->card);
    return is_new;
}

void card_descends_from(Catalog *catalog, int64_t card, const Entry *parent) {
    Digest source = source_digest(catalog, parent);
    int64_t stored = parent->card ? parent->card : card_from_same_file(catalog, parent, 0);
    sql_run(catalog,
            "INSERT OR IGNORE INTO parent SELECT coalesce((SELECT coalesce(uid, source) FROM card "
            "WHERE id = ?), ?), ?",
            VALUES(sql_int(stored), sql_digest(&source), sql_int(card)));
}

void card_correct(Catalog *catalog, int64_t card, Correction correction) {
    if (correction.title || correction.author)
        sql_run(catalog,
                "UPDATE card SET title = nullif(coalesce(?1, title), ''), author = "
                "nullif(coalesce(?2, author), ''),"
                " author_key = nullif(coalesce(fold(?2), author_key), ''), described_stamp = ?3 "
                "WHERE id = ?4",
                VALUES(sql_text(correction.title), sql_text(correction.author),
                       sql_int(stamp_now(catalog)), sql_int(card)));
    for (guint i = 0; correction.untags && i < correction.untags->len; i++)
        sql_run(catalog, "DELETE FROM tag WHERE card = ? AND name = ?",
                VALUES(sql_int(card), sql_text(correction.untags->pdata[i])));
    for (guint i = 0; correction.tags && i < correction.tags->len; i++)
        store_tag(catalog, card, correction.tags->pdata[i]);
    refresh_words(catalog, card);
}
