/* Shared by `rank` and `workshop`. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/workshop/entry.h"

/* Ranks by the call's rules. */
void rank_entries(const Call *call, Entries *entries);
/* As text or as records. */
void show_ranking(Text *out, const Entries *entries);
