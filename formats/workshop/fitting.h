/* Lays graphs out in worker processes. Call these before anything is drawn: see pool.h. */
#pragma once

#include "cmd/line/call.h"
#include "formats/draw/card.h"

/* A Geometry for each entry, or NULL where it has no graph or one too big for a picture. Those of
 * `cards`, which may be NULL, are not searched for again. */
GPtrArray *lay_out_pictures(const Call *call, const Entries *entries, const GPtrArray *cards);
/* A Card for each entry that can be printed, by size and then in order. The user is told of every
 * entry that is left out, moved up from --size, or given a single finish. */
GPtrArray *lay_out_cards(const Call *call, const Entries *entries);
/* Removes the entries that fit no card. */
void drop_oversized(const Call *call, Entries *entries);
