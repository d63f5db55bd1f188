/* The cards that `deck`, `deal` and `page` work on. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/workshop/entry.h"

/* The catalog's printable cards that match FILTERS; census cards only if their tag is asked for. */
bool pick_stored(const Call *call, Entries *entries, GError **error);
/* The operands, unreadable ones included; or those, if there is no operand. */
bool pick_cards(const Call *call, Entries *entries, GError **error);
/* Fails, for an empty selection. */
bool nothing_picked(const Call *call, GError **error);
