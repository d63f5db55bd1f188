/* The files that a workshop leaves in its folder. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/workshop/tournament.h"

/* Their paths. The caller frees the list. */
GStrv handout_paths(const char *folder);

/* Writes them for ranked and stored entries, and says what was written. */
bool write_handouts(const Call *call, Text *out, const char *name, const Entries *entries,
                    GError **error);
