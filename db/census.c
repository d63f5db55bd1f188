#include "db/census.h"

#include "db/cards.h"
#include "db/search.h"

#include <math.h>

typedef struct {
    Catalog *catalog;
    GPtrArray *tags;
    uint64_t seen, added;
    double expected;
    void (*progress)(double share);
} Saving;

static bool save_card(Graph *graph, void *data) {
    Saving *saving = data;
    g_autoptr(Entry) entry = entry_new();
    entry->graph = graph;
    entry->origin = g_strdup(CENSUS_TAG);
    entry_judge(entry, (Caps){0});
    saving->added += card_add(saving->catalog, entry, saving->tags);
    saving->progress((double)++saving->seen / saving->expected);
    return catalog_is_sound(saving->catalog);
}

uint64_t census_store(Catalog *catalog, Census census, uint64_t *by_value,
                      void (*progress)(double share)) {
    g_autoptr(GPtrArray) tags = g_ptr_array_new();
    g_ptr_array_add(tags, CENSUS_TAG);
    double expected = pow(10, census_magnitude(census.vertices)) / (double)census.shards;
    Saving saving = {catalog, tags, .expected = expected, .progress = progress};
    census.visit = save_card;
    census.data = &saving;
    census_run(census, by_value);
    return saving.added;
}
