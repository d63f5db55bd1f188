#include "db/census.h"

#include "cmd/line/settings.h"
#include "cmd/os/os.h"
#include "cmd/os/pool.h"
#include "cmd/output/output.h"
#include "db/cards.h"
#include "db/search.h"

#include <math.h>

typedef struct {
    Census census;
    uint64_t *by_value;
    unsigned pieces, done, lost;
} Counting;

/* A piece of a shard is itself a shard, of a finer split. */
static bool count_piece(Unpacker *request, GByteArray *reply, void *context) {
    const Counting *counting = context;
    Census piece = counting->census;
    piece.shard += piece.shards * unpack_number(request);
    piece.shards *= counting->pieces;
    uint64_t by_value[CENSUS_MOST_VERTICES] = {0};
    census_run(piece, by_value);
    for (int value = 0; value < CENSUS_MOST_VERTICES; value++)
        pack_number(reply, by_value[value]);
    return true;
}

static void piece_counted(void *task, Unpacker *reply, void *context) {
    Counting *counting = context;
    counting->lost += !reply;
    for (int value = 0; reply && value < CENSUS_MOST_VERTICES; value++)
        counting->by_value[value] += unpack_number(reply);
    progress_show((double)(++counting->done) / counting->pieces);
}

bool count_census(const Call *call, Census census, uint64_t *by_value, GError **error) {
    Counting counting = {.census = census,
                         .by_value = by_value,

                         .pieces = census.vertices <= 8   ? 17
                                   : census.vertices == 9 ? 41
                                                          : 997};
    progress_start(_("Counting"));
    Pool *pool = pool_new((PoolPlan){count_piece, piece_counted, &counting, worker_count(call), 2});
    for (unsigned piece = 0; piece < counting.pieces; piece++)
        pool_submit_number(pool, piece, 0, NULL);
    pool_finish(pool);
    return counting.lost == 0 || worker_was_killed(error);
}

typedef struct {
    Catalog *catalog;
    GPtrArray *tags;
    uint64_t seen, added;
    double expected;
} Saving;

static bool save_card(Graph *graph, void *data) {
    Saving *saving = data;
    g_autoptr(Entry) entry = entry_new();
    entry->graph = graph;
    entry->origin = g_strdup(CENSUS_TAG);
    entry_judge(entry, (Caps){0});
    saving->added += card_add(saving->catalog, entry, saving->tags);
    progress_show((double)((double)++saving->seen) / saving->expected);
    return catalog_is_sound(saving->catalog);
}

bool save_census(const Call *call, Census census, uint64_t *by_value, uint64_t *added,
                 GError **error) {
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    g_ptr_array_add(tags, CENSUS_TAG);
    Saving saving = {.catalog = open_catalog(call, CATALOG_CREATE),
                     .tags = tags,
                     .expected =
                         pow(10, census_magnitude(census.vertices)) / (double)census.shards};
    progress_start(_("Storing"));
    census.visit = save_card;
    census.data = &saving;
    census_run(census, by_value);
    *added = saving.added;
    return catalog_close(&saving.catalog, error);
}
