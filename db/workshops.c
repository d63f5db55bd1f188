#include "db/workshops.h"

#include "db/store.h"

char *workshop_path(Catalog *catalog, const char *name) {
    sqlite3_stmt *row =
        sql_query(catalog, "SELECT path FROM workshop WHERE name = ?", VALUES(sql_text(name)));
    return sql_next(catalog, row) ? column_copy(row, 0) : NULL;
}

/* Who the entry is and what it says. The bytes are compared apart, in find_unchanged. */
static Digest identity_of(const Entry *entry) {
    g_autoptr(GByteArray) facts = g_byte_array_new();
    pack_text(facts, entry->is_line ? NULL : entry->inner_path);
    pack_number(facts, entry->is_line ? 0 : entry->index);
    pack_text(facts, entry->title);
    pack_text(facts, entry->author);
    if (entry->graph)
        graph_pack(facts, entry->graph);
    return digest_of(facts->data, facts->len);
}

/* While a workshop is being stored, its former entries wait in this state to be claimed. */
#define UNCLAIMED "2"

/* A graph that shares its file has not changed just because a neighbour has. */
static int64_t find_unchanged(Catalog *catalog, const Entry *entry, const Digest *identity,
                              int64_t workshop) {
    bool bytes_matter = entry->original && (entry->is_line || !entry->shares_file || !entry->graph);
    Digest bytes = bytes_matter ? original_digest(catalog, entry->original) : (Digest){{0}};
    return sql_run(
        catalog,
        "SELECT card.id FROM card INDEXED BY card_identity"
        " LEFT JOIN original ON original.id = card.original"
        " WHERE identity = ? AND workshop = ? AND retired = " UNCLAIMED
        " AND (NOT ? OR digest = ?) ORDER BY card.id LIMIT 1",
        VALUES(sql_digest(identity), sql_int(workshop), sql_int(bytes_matter), sql_digest(&bytes)));
}

/* The rules may have changed, and the description may have been edited, since last time. */
static void claim(Catalog *catalog, Entry *entry, const Digest *source) {
    g_autoptr(GByteArray) findings = g_byte_array_new();
    findings_pack(findings, entry->findings);
    sqlite3_stmt *row = sql_query(
        catalog,
        "UPDATE card SET retired = 0, source = ?, file = ?, file_index = ?, place = ?, score = ?,"
        " status = ?, findings = ? WHERE id = ? RETURNING title, author",
        VALUES(sql_digest(source), sql_text(entry->file), sql_int(entry->index),
               sql_int_if(entry->place, entry->place), sql_int_if(entry->place, entry->score),
               sql_text(status_code(entry->verdict.status)),
               sql_blob(findings->data, findings->len), sql_int(entry->card)));
    while (sql_next(catalog, row)) {
        g_free(entry->title);
        g_free(entry->author);
        entry->title = column_copy(row, 0);
        entry->author = column_copy(row, 1);
    }
}

Changes workshop_store(Catalog *catalog, const char *name, const char *path,
                       const Entries *entries) {
    int64_t workshop = sql_run(catalog,
                               "INSERT INTO workshop (name, path) VALUES (?1, ?2)"
                               " ON CONFLICT (name) DO UPDATE SET path = ?2 RETURNING id",
                               VALUES(sql_text(name), sql_text(path)));
    sql_run(catalog, "UPDATE card SET retired = " UNCLAIMED " WHERE workshop = ? AND NOT retired",
            VALUES(sql_int(workshop)));
    Changes changes = {0};
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entry_at(entries, i);
        Digest identity = identity_of(entry), source = source_digest(catalog, entry);
        entry->card = find_unchanged(catalog, entry, &identity, workshop);
        if (entry->card) {
            changes.kept++;
            claim(catalog, entry, &source);
        } else {
            changes.added++;
            store_card(catalog, entry, &source, &identity, workshop);
            store_words(catalog, entry->card);
        }
    }
    sql_run(catalog,
            "UPDATE card SET retired = 1, place = NULL, score = NULL WHERE workshop = ? AND "
            "retired = " UNCLAIMED,
            VALUES(sql_int(workshop)));
    changes.retired = catalog->error ? 0 : sqlite3_changes(catalog->db);
    return changes;
}
