/* Lays graphs out in worker processes. Call these before anything is drawn: see pool.h. */
#pragma once

#include "cmd/call.h"
#include "formats/draw/card.h"

/* A Geometry for each entry, or NULL where it has no graph or one too big for a picture. */
GPtrArray *lay_out_pictures(const Call *call, const Entries *entries);

/* A Card for each valid entry that has a picture. */
GPtrArray *lay_out_cards(const Call *call, const Entries *entries, CardSize size);
