#include "db/store.h"

#include "db/shapes.h"
#include "libanalyze/solve/measures.h"

int64_t card_with_uid(Catalog *catalog, Value uid) {
    return sql_run(catalog,
                   "SELECT id FROM card WHERE uid = ?1 UNION ALL SELECT id FROM card INDEXED BY "
                   "card_source WHERE source = ?1 AND uid IS NULL",
                   VALUES(uid));
}

/* The file may have been respelt since its own workshop last ran. */
static int64_t card_of_same_drawing(Catalog *catalog, const Entry *entry, int64_t workshop) {
    Digest identity = identity_digest(catalog, entry);
    return sql_run(catalog,
                   "SELECT min(card.id) FROM card INDEXED BY card_identity"
                   " JOIN workshop ON workshop.id = card.workshop"
                   " WHERE identity = ?1 AND NOT retired AND card.workshop <> ?2"
                   " AND ?3 IN (path, path || '/' || inner_path)",
                   VALUES(sql_digest(&identity), sql_int(workshop), sql_text(entry->origin)));
}

static int64_t card_of_source(Catalog *catalog, Digest source, int64_t workshop) {
    return sql_run(catalog,
                   "SELECT id FROM card INDEXED BY card_source"
                   " WHERE source = ? AND NOT retired AND workshop IS NOT ? ORDER BY id LIMIT 1",
                   VALUES(sql_digest(&source), sql_int(workshop)));
}

int64_t card_from_same_file(Catalog *catalog, const Entry *entry, int64_t workshop) {
    int64_t card = card_of_source(catalog, source_digest(catalog, entry), workshop);
    if (!card && entry->is_line)
        card = card_of_source(catalog, former_source_digest(catalog, entry), workshop);
    if (!card && entry->file && entry->origin)
        card = card_of_same_drawing(catalog, entry, workshop);
    return card;
}

int64_t store_original(Catalog *catalog, GBytes *original) {
    if (!original)
        return 0;
    Digest digest = original_digest(catalog, original);
    int64_t id =
        sql_run(catalog, "SELECT id FROM original WHERE digest = ?", VALUES(sql_digest(&digest)));
    Value bytes = sql_blob(g_bytes_get_data(original, NULL), g_bytes_get_size(original));
    return id ? id
              : sql_insert(catalog, "INSERT OR FAIL INTO original (digest, bytes) VALUES (?, ?)",
                           VALUES(sql_digest(&digest), bytes));
}

void drop_original_if_unused(Catalog *catalog, int64_t original) {
    sql_run(catalog,
            "DELETE FROM original WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM card WHERE original "
            "= ?1)",
            VALUES(sql_int(original)));
}

GByteArray *findings_to_store(const Entry *entry) {
    g_autoptr(GArray) own = g_array_new(false, false, sizeof(Finding));
    for (guint i = 0; i < entry->findings->len; i++)
        if (!g_str_equal(finding_code(finding_at(entry->findings, i)), "duplicate-entry"))
            g_array_append_vals(own, finding_at(entry->findings, i), 1);
    GByteArray *packed = g_byte_array_new();
    findings_pack(packed, own);
    return packed;
}

void store_card(Catalog *catalog, Entry *entry) {
    const Graph *graph = entry->graph;
    Digest source = source_digest(catalog, entry);
    Measures measures = measures_of(graph, entry->verdict.topology);
    int64_t original = store_original(catalog, entry->original);
    int64_t shape = shape_of(catalog, graph, entry->verdict.topology, true);
    g_autoptr(GByteArray) findings = findings_to_store(entry), packed = g_byte_array_sized_new(128);
    if (graph)
        graph_pack(packed, graph);
    entry->card = sql_insert(
        catalog,
        "INSERT OR FAIL INTO card (source, author, author_key, uid, original, shape, file, "
        "file_index, format, reduced_from, title,"
        " status, vertices, arcs, grundy, misere_outcome, shortest, longest, winning_moves, "
        "findings, graph)"
        " VALUES (?1, ?2, fold(?2), (SELECT randomblob(16) FROM card WHERE uid = ?1), ?, ?, ?, ?, "
        "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(sql_digest(&source), sql_text(entry->author), sql_int_if(original, original),
               sql_int_if(shape, shape), sql_text(entry->file), sql_int(entry->index),
               sql_text(entry->format), sql_text(entry->reduced_from), sql_text(entry->title),
               sql_text(status_code(entry->verdict.status)),
               sql_int_if(graph, graph ? graph->vertices : 0),
               sql_int_if(graph, graph ? graph->arcs : 0), sql_int_or_null(entry->verdict.grundy),
               sql_text(outcome_code(measures.misere)), sql_int_or_null(measures.shortest),
               sql_int_or_null(measures.longest), sql_int_or_null(measures.winning_moves),
               sql_blob(findings->data, findings->len),
               graph ? sql_blob(packed->data, packed->len) : sql_text(NULL)));
}

void store_tag(Catalog *catalog, int64_t card, const char *tag) {
    sql_run(catalog, "INSERT OR IGNORE INTO tag VALUES (?, ?)",
            VALUES(sql_int(card), sql_text(tag)));
}

/* Folded by us too, since FTS5 only removes the accents of Latin letters. */
static char *words_of(Catalog *catalog, int64_t card) {
    sqlite3_stmt *row = sql_query(
        catalog,
        "SELECT fold_words(printf('%s %s %s %s', title, author, (SELECT name FROM workshop WHERE "
        "id = card.workshop),"
        " (SELECT group_concat(name, ' ') FROM tag WHERE card = ?1))) FROM card WHERE id = ?1",
        VALUES(sql_int(card)));
    return sql_next(catalog, row) ? column_copy(row, 0) : NULL;
}

void store_words(Catalog *catalog, int64_t card) {
    g_autofree char *words = words_of(catalog, card);
    sql_run(catalog, "INSERT OR FAIL INTO words (rowid, text) VALUES (?, ?)",
            VALUES(sql_int(card), sql_text(words)));
}

void refresh_words(Catalog *catalog, int64_t card) {
    g_autofree char *words = words_of(catalog, card);
    const Value *values = VALUES(sql_int(card), sql_text(words));
    if (sql_run(catalog, "SELECT 1 FROM words WHERE rowid = ? AND text = ?", values))
        return;
    sql_run(catalog, "UPDATE words SET text = ?2 WHERE rowid = ?1", values);
    /* The old words, perhaps a child's name, must go too. */
    catalog->has_erased = true;
}

void stamp_witness(Catalog *catalog, int64_t stamp) {
    sql_run(catalog,
            "INSERT INTO setting VALUES ('stamp', ?1) ON CONFLICT DO UPDATE SET value = ?1 WHERE "
            "?1 > CAST(value AS INTEGER)",
            VALUES(sql_int(stamp)));
}

int64_t stamp_now(Catalog *catalog) {
    int64_t now =
        sql_run(catalog, "SELECT (julianday('now') - julianday('1970-01-01')) * 86400000", NULL);
    int64_t last =
        sql_run(catalog, "SELECT CAST(value AS INTEGER) FROM setting WHERE name = 'stamp'", NULL);
    stamp_witness(catalog, MAX(now, last + 1));
    return MAX(now, last + 1);
}

char *workshop_base_name(const char *name) {
    g_auto(GStrv) parts = g_regex_split_simple("( \\(\\d+\\))+$", name, G_REGEX_RAW, 0);
    return g_strdup(parts[0] ? parts[0] : "");
}

int64_t store_workshop(Catalog *catalog, const char *name, const char *path, Value uid) {
    g_autofree char *base = workshop_base_name(name), *free_name = g_strdup(name);
    for (int number = 2;
         sql_run(catalog, "SELECT 1 FROM workshop WHERE name = ?", VALUES(sql_text(free_name)));
         number++) {
        g_free(free_name);
        free_name = g_strdup_printf("%s (%d)", base, number);
    }
    return sql_insert(catalog,
                      "INSERT INTO workshop (name, path, uid) VALUES (?1, ?2, iif(EXISTS (SELECT 1 "
                      "FROM workshop WHERE uid = ?3), randomblob(16), ?3))",
                      VALUES(sql_text(free_name), sql_text(path), uid));
}

Digest workshop_uid(const char *name, const char *path, const Digest *first_identity) {
    g_autofree char *base = workshop_base_name(name);
    g_autoptr(GByteArray) facts = g_byte_array_new();
    pack_text(facts, base);
    pack_text(facts, path);
    pack_block(facts, first_identity, sizeof *first_identity);
    return digest_of(facts->data, facts->len);
}
