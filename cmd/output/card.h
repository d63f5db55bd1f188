/* Shared by `show` and `edit`. */
#pragma once

#include "cmd/line/call.h"

/* Prints one card in full, as text or as a record. */
bool show_card(const Call *call, Text *out, int64_t card, GError **error);
