#include "formats/workshop/fitting.h"

#include "cmd/line/settings.h"
#include "cmd/os/os.h"
#include "cmd/os/pool.h"
#include "cmd/output/output.h"
#include "formats/dot/arrange.h"
#include "formats/layout/layout.h"
#include "formats/text/verdicts.h"
#include "libanalyze/graph/quotient.h"

enum { GRAPHVIZ_SECONDS = 5, MOST_PICTURED = 5000 };
/* A graph this small always fits some size. */
enum { SURE_VERTICES = 12, SURE_ARCS = 21 };
#define PICTURE_MARGIN 4.0

/* A job is a graph's index; a reply is a size and a geometry, or nothing. */
typedef struct {
    GPtrArray *graphs; /* NULL where there is nothing to do */
    Geometry *(*lay_out)(const Graph *graph, Paper paper, CardSize *size);
    unsigned seconds;
    Paper paper;
    CardSize size;
    GPtrArray *geometries;
    CardSize *sizes;
} Batch;

static Room room_on(CardSize size, Paper paper) {
    Stock stock = stock_of(size, paper);
    return (Room){stock_board(stock).width, stock_board(stock).height, stock.diameter, stock.gap};
}

static Geometry *on_least_card(const Graph *graph, Paper paper, CardSize *size) {
    for (; *size < SIZE_COUNT; ++*size) {
        Geometry *geometry = layout_for_pawns(graph, room_on(*size, paper));
        if (geometry)
            return geometry;
    }
    return NULL;
}

/* A picture has no edges, so the author's arrangement is kept even where a card could not. */
static Geometry *as_picture(const Graph *graph, Paper paper, CardSize *size) {
    Geometry *geometry = layout_as_drawn(graph, room_on(*size, paper), false);
    geometry = geometry ? geometry : layout_enlarged(graph, room_on(*size, paper));
    return geometry ? geometry : on_least_card(graph, paper, size);
}

static Geometry *by_graphviz(const Graph *graph, Paper paper, CardSize *size) {
    return graph->vertices + graph->arcs <= MOST_PICTURED ? dot_arrange(graph) : NULL;
}

static bool work(Unpacker *request, GByteArray *reply, void *context) {
    const Batch *batch = context;
    CardSize size = batch->size;
    g_autoptr(Geometry) geometry =
        batch->lay_out(batch->graphs->pdata[unpack_number(request)], batch->paper, &size);
    if (geometry) {
        pack_number(reply, size);
        geometry_pack(reply, geometry);
    }
    return true;
}

static void done(void *task, Unpacker *reply, void *context) {
    Batch *batch = context;
    guint index = GPOINTER_TO_UINT(task);
    if (reply && reply->next < reply->end) {
        batch->sizes[index] = unpack_number(reply);
        batch->geometries->pdata[index] = geometry_unpack(reply);
    }
    progress_show((double)(index + 1) / batch->graphs->len);
}

static void run_batch(const Call *call, Batch *batch) {
    Pool *pool = pool_new((PoolPlan){work, done, batch, worker_count(call), 2});
    progress_start(_("Laying out"));
    for (guint i = 0; i < batch->graphs->len; i++)
        if (batch->graphs->pdata[i] && !batch->geometries->pdata[i])
            pool_submit_number(pool, i, batch->seconds, GUINT_TO_POINTER(i));
    pool_finish(pool);
}

static Batch batch_for(const Call *call, guint count) {
    Batch batch = {.graphs = g_ptr_array_new_with_free_func((GDestroyNotify)graph_unref),
                   .paper = number_of(call, OPT_PAPER, PAPER_A4),
                   .size = number_of(call, OPT_SIZE, SIZE_CARD),
                   .geometries = g_ptr_array_new_with_free_func((GDestroyNotify)geometry_free),
                   .sizes = g_new0(CardSize, count)};
    g_ptr_array_set_size(batch.graphs, (int)count);
    g_ptr_array_set_size(batch.geometries, (int)count);
    return batch;
}

static void batch_clear(Batch *batch) {
    g_ptr_array_unref(batch->graphs);
    g_clear_pointer(&batch->geometries, g_ptr_array_unref);
    g_free(batch->sizes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Batch, batch_clear)

GPtrArray *lay_out_pictures(const Call *call, const Entries *entries, const GPtrArray *cards) {
    g_auto(Batch) batch = batch_for(call, entries->len);
    for (guint i = 0; i < entries->len; i++) {
        const Graph *graph = entry_at(entries, i)->graph;
        const Card *card = cards ? card_of(cards, entry_at(entries, i)) : NULL;
        if (card && card->graph == graph && !graph_is_placed(graph))
            batch.geometries->pdata[i] = geometry_copy(card->geometry);
        batch.graphs->pdata[i] = graph && graph->vertices > 0 ? graph_ref(graph) : NULL;
    }
    batch.lay_out = as_picture;
    run_batch(call, &batch);
    batch.lay_out = by_graphviz;
    batch.seconds = GRAPHVIZ_SECONDS;
    run_batch(call, &batch);
    for (guint i = 0; i < entries->len; i++)
        if (batch.geometries->pdata[i])
            geometry_frame(batch.geometries->pdata[i], PICTURE_MARGIN);
    return g_steal_pointer(&batch.geometries);
}

/* NULL if the entry cannot be a card. */
static Graph *printed_graph(const Entry *entry) {
    if (!verdict_is_printable(&entry->verdict))
        return NULL;
    return entry->verdict.status == STATUS_VALID ? graph_ref(entry->graph)
                                                 : graph_with_one_sink(entry->graph);
}

static void tell_fate(const Batch *batch, const Entry *entry, guint index) {
    g_autofree char *name = entry_caption(entry);
    if (!batch->graphs->pdata[index]) {
        tell(_("“%s” is left out of the cards: %s."), name, unprintable_words(entry));
        return;
    }
    if (!batch->geometries->pdata[index]) {
        tell(_("“%s” is left out of the cards: %s."), name,
             _("it does not fit even on a whole page; “nimdeck convert” makes a picture of it"));
        return;
    }
    if (batch->graphs->pdata[index] != entry->graph)
        tell(_("“%s” has its finishes merged on its card, which changes no value."), name);
    if (batch->sizes[index] != batch->size)
        tell(_("“%s” needs more room, so its card has the size “%s”."), name,
             stock_of(batch->sizes[index], batch->paper).name);
}

GPtrArray *lay_out_cards(const Call *call, const Entries *entries) {
    g_auto(Batch) batch = batch_for(call, entries->len);
    for (guint i = 0; i < entries->len; i++)
        batch.graphs->pdata[i] = printed_graph(entry_at(entries, i));
    batch.lay_out = on_least_card;
    run_batch(call, &batch);
    for (guint i = 0; i < entries->len; i++)
        tell_fate(&batch, entry_at(entries, i), i);
    GPtrArray *cards = g_ptr_array_new_with_free_func((GDestroyNotify)card_free);
    for (CardSize size = 0; size < SIZE_COUNT; size++)
        for (guint i = 0; i < entries->len; i++)
            if (batch.geometries->pdata[i] && batch.sizes[i] == size)
                g_ptr_array_add(cards, card_new(entry_at(entries, i), batch.graphs->pdata[i],
                                                g_steal_pointer(&batch.geometries->pdata[i]),
                                                stock_of(size, batch.paper)));
    return cards;
}

void drop_oversized(const Call *call, Entries *entries) {
    g_auto(Batch) batch = batch_for(call, entries->len);
    for (guint i = 0; i < entries->len; i++) {
        const Graph *graph = entry_at(entries, i)->graph;
        if (graph->vertices > SURE_VERTICES || graph->arcs > SURE_ARCS)
            batch.graphs->pdata[i] = printed_graph(entry_at(entries, i));
    }
    batch.lay_out = on_least_card;
    run_batch(call, &batch);
    for (guint i = entries->len; i-- > 0;)
        if (batch.graphs->pdata[i] && !batch.geometries->pdata[i])
            g_ptr_array_remove_index(entries, i);
}
