#include "cmd/layouts.h"

#include "cmd/pool.h"
#include "cmd/settings.h"
#include "formats/dot/arrange.h"

enum { PICTURE_SECONDS = 5, MOST_PICTURED_ARCS = 5000 };

typedef struct {
    const Entries *entries;
    GPtrArray *results;
} Batch;

static bool lay_out_picture(Unpacker *request, GByteArray *reply, void *context) {
    const Graph *graph = entry_at(((Batch *)context)->entries, unpack_number(request))->graph;
    bool sensible =
        graph && graph->vertices > 0 && graph->vertices + graph->arcs <= MOST_PICTURED_ARCS;
    g_autoptr(Geometry) geometry = sensible ? dot_arrange(graph) : NULL;
    if (geometry)
        geometry_pack(reply, geometry);
    return true;
}

static void picture_done(void *task, Unpacker *reply, void *context) {
    g_ptr_array_add(((Batch *)context)->results,
                    reply && reply->next < reply->end ? geometry_unpack(reply) : NULL);
}

GPtrArray *lay_out_pictures(const Call *call, const Entries *entries) {
    Batch batch = {entries, g_ptr_array_new_with_free_func((GDestroyNotify)geometry_free)};
    Pool *pool = pool_new((PoolPlan){lay_out_picture, picture_done, &batch, worker_count(call), 1});
    for (guint i = 0; i < entries->len; i++)
        pool_submit_number(pool, i, PICTURE_SECONDS, NULL);
    pool_finish(pool);
    return batch.results;
}

GPtrArray *lay_out_cards(const Call *call, const Entries *entries, CardSize size) {
    g_autoptr(GPtrArray) pictures = lay_out_pictures(call, entries);
    GPtrArray *cards = g_ptr_array_new_with_free_func((GDestroyNotify)card_free);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entry_at(entries, i);
        if (entry->verdict.status != STATUS_VALID || !pictures->pdata[i])
            continue;
        Card card = {entry, graph_ref(entry->graph), g_steal_pointer(&pictures->pdata[i]),
                     stock_of(size, number_of(call, OPT_PAPER, PAPER_A4)), 0};
        g_ptr_array_add(cards, g_memdup2(&card, sizeof card));
    }
    return cards;
}
