#include "cmd/line/settings.h"

char *catalog_path(const Call *call) {
    const char *path =
        given(call, OPT_CATALOG) ? text_of(call, OPT_CATALOG) : g_getenv("NIMDECK_CATALOG");
    return path && *path ? g_strdup(path)
                         : g_build_filename(g_get_user_data_dir(), "nimdeck", "catalog.db", NULL);
}

Catalog *open_catalog(const Call *call, Access access) {
    g_autofree char *path = catalog_path(call);
    return catalog_open(path, access);
}

unsigned worker_count(const Call *call) {
    return number_of(call, OPT_JOBS, MIN(g_get_num_processors(), 16));
}

Tournament tournament_rules(const Call *call) {
    int64_t penalty = number_of(call, OPT_PENALTY, 1);
    return (Tournament){
        .penalty = MAX(penalty, 0),
        .penalised_last = penalty < 0,
        .caps = {number_of(call, OPT_MAX_VERTICES, 0), number_of(call, OPT_MAX_ARCS, 0)}};
}

uint64_t chosen_seed(const Call *call) {
    return number_of(call, OPT_SEED, g_random_int_range(1, 1000000));
}
