#include "db/store.h"

#include "libanalyze/game/measures.h"

/* The first half of SHA-256. */
Digest digest_of(const void *data, size_t size) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    uint8_t whole[32];
    gsize length = sizeof whole;
    g_checksum_update(checksum, data, size);
    g_checksum_get_digest(checksum, whole, &length);
    Digest digest;
    memcpy(digest.bytes, whole, sizeof digest.bytes);
    return digest;
}

Digest original_digest(Catalog *catalog, GBytes *original) {
    if (original != catalog->digested) {
        g_bytes_unref(catalog->digested);
        catalog->digested = g_bytes_ref(original);
        catalog->digest = digest_of(g_bytes_get_data(original, NULL), g_bytes_get_size(original));
    }
    return catalog->digest;
}

static int64_t store_original(Catalog *catalog, GBytes *original) {
    Digest digest = original_digest(catalog, original);
    int64_t id =
        sql_run(catalog, "SELECT id FROM original WHERE digest = ?", VALUES(sql_digest(&digest)));
    Value bytes = sql_blob(g_bytes_get_data(original, NULL), g_bytes_get_size(original));
    return id ? id
              : sql_insert(catalog, "INSERT INTO original (digest, bytes) VALUES (?, ?)",
                           VALUES(sql_digest(&digest), bytes));
}

void store_card(Catalog *catalog, Entry *entry, const Digest *identity, int64_t workshop) {
    const Graph *graph = entry->graph;
    Measures measures = measures_of(graph, entry->verdict.topology);
    int64_t original = entry->original ? store_original(catalog, entry->original) : 0;
    g_autoptr(GByteArray) findings = g_byte_array_new(), packed = g_byte_array_new();
    findings_pack(findings, entry->findings);
    if (graph)
        graph_pack(packed, graph);
    entry->card = sql_insert(
        catalog,
        "INSERT INTO card (workshop, identity, original, file, file_index, format, title, author,"
        " place, score, status, vertices, arcs, grundy, misere_outcome, shortest, longest,"
        " findings, graph) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        VALUES(sql_int_if(workshop, workshop), sql_digest(identity), sql_int_if(original, original),
               sql_text(entry->file), sql_int(entry->index), sql_text(entry->format),
               sql_text(entry->title), sql_text(entry->author),
               sql_int_if(entry->place, entry->place), sql_int_if(entry->place, entry->score),
               sql_text(status_code(entry->verdict.status)),
               sql_int_if(graph, graph ? graph->vertices : 0),
               sql_int_if(graph, graph ? graph->arcs : 0), sql_int_or_null(entry->verdict.grundy),
               sql_text(outcome_code(measures.misere)), sql_int_or_null(measures.shortest),
               sql_int_or_null(measures.longest), sql_blob(findings->data, findings->len),
               graph ? sql_blob(packed->data, packed->len) : sql_text(NULL)));
}
