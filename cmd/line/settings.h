/* What the shared options come to, defaults included. */
#pragma once

#include "cmd/line/call.h"
#include "db/catalog.h"
#include "libanalyze/workshop/tournament.h"

/* The caller frees it. */
char *catalog_path(const Call *call);
Catalog *open_catalog(const Call *call, Access access);
unsigned worker_count(const Call *call);
/* --seed, or a fresh one that is short enough to type again. */
uint64_t chosen_seed(const Call *call);
Tournament tournament_rules(const Call *call);
