#include "db/store.h"

#include "db/shapes.h"
#include "libanalyze/fold.h"
#include "libanalyze/solve/measures.h"

Digest original_digest(Catalog *catalog, GBytes *original) {
    if (original != catalog->digested) {
        g_bytes_unref(catalog->digested);
        catalog->digested = g_bytes_ref(original);
        catalog->digest = digest_of(g_bytes_get_data(original, NULL), g_bytes_get_size(original));
    }
    return catalog->digest;
}

int64_t store_original(Catalog *catalog, GBytes *original) {
    Digest digest = original_digest(catalog, original);
    int64_t id =
        sql_run(catalog, "SELECT id FROM original WHERE digest = ?", VALUES(sql_digest(&digest)));
    Value bytes = sql_blob(g_bytes_get_data(original, NULL), g_bytes_get_size(original));
    return id ? id
              : sql_insert(catalog, "INSERT OR FAIL INTO original (digest, bytes) VALUES (?, ?)",
                           VALUES(sql_digest(&digest), bytes));
}

/* What nimdeck made itself has no bytes, so its graph stands in. */
Digest source_digest(Catalog *catalog, const Entry *entry) {
    g_autoptr(GByteArray) facts = g_byte_array_sized_new(128);
    pack_text(facts, entry->origin);
    pack_number(facts, entry->index);
    if (entry->original) {
        Digest bytes = original_digest(catalog, entry->original);
        pack_block(facts, &bytes, sizeof bytes);
    } else if (entry->graph) {
        graph_pack(facts, entry->graph);
    }
    return digest_of(facts->data, facts->len);
}

void store_card(Catalog *catalog, Entry *entry, const Digest *source, const Digest *identity,
                int64_t workshop) {
    const Graph *graph = entry->graph;
    Measures measures = measures_of(graph, entry->verdict.topology);
    int64_t original = entry->original ? store_original(catalog, entry->original) : 0;
    int64_t shape = shape_of(catalog, graph, entry->verdict.topology, true);
    g_autofree char *author_key = entry->author ? fold_name(entry->author) : NULL;
    g_autoptr(GByteArray) findings = g_byte_array_new(), packed = g_byte_array_sized_new(128);
    findings_pack(findings, entry->findings);
    if (graph)
        graph_pack(packed, graph);
    entry->card = sql_insert(
        catalog,
        "INSERT OR FAIL INTO card (workshop, original, shape, source, identity, file, file_index, "
        "format, reduced_from, title, author, author_key,"
        " place, score, status, vertices, arcs, grundy, misere_outcome, shortest, longest,"
        " findings, graph) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "?, ?)",
        VALUES(sql_int_if(workshop, workshop), sql_int_if(original, original),
               sql_int_if(shape, shape), sql_digest(source), sql_digest(identity),
               sql_text(entry->file), sql_int(entry->index), sql_text(entry->format),
               sql_text(entry->reduced_from), sql_text(entry->title), sql_text(entry->author),
               sql_text(author_key), sql_int_if(entry->place, entry->place),
               sql_int_if(entry->place, entry->score), sql_text(status_code(entry->verdict.status)),
               sql_int_if(graph, graph ? graph->vertices : 0),
               sql_int_if(graph, graph ? graph->arcs : 0), sql_int_or_null(entry->verdict.grundy),
               sql_text(outcome_code(measures.misere)), sql_int_or_null(measures.shortest),
               sql_int_or_null(measures.longest), sql_blob(findings->data, findings->len),
               graph ? sql_blob(packed->data, packed->len) : sql_text(NULL)));
}

void store_tag(Catalog *catalog, int64_t card, const char *tag) {
    sql_run(catalog, "INSERT OR IGNORE INTO tag VALUES (?, ?)",
            VALUES(sql_int(card), sql_text(tag)));
}

/* Folded by us too, since FTS5 only removes the accents of Latin letters. */
void store_words(Catalog *catalog, int64_t card) {
    sqlite3_stmt *row = sql_query(
        catalog,
        "SELECT fold(printf('%s %s %s %s', title, author, (SELECT name FROM workshop WHERE id = "
        "card.workshop),"
        " (SELECT group_concat(name, ' ') FROM tag WHERE card = ?1))) FROM card WHERE id = ?1",
        VALUES(sql_int(card)));
    while (sql_next(catalog, row))
        sql_run(catalog, "INSERT OR FAIL INTO words (rowid, text) VALUES (?, ?)",
                VALUES(sql_int(card), column_value(row, 0)));
}
