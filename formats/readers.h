/* Every format that is read, behind one door. */
#pragma once

#include "libanalyze/workshop/entry.h"

/* The entries of a file, whose format is told by its content: at least one, perhaps unreadable.
 * `*spent` is set if this process must not read another file. */
Entries *read_entries(GBytes *bytes, bool as_stored, bool *spent);
