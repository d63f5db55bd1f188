/* Notices what was handed in twice. */
#pragma once

#include "libanalyze/workshop/entry.h"

typedef struct Repeats Repeats;

Repeats *repeats_new(void);
void repeats_free(Repeats *repeats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Repeats, repeats_free)

/* Warns a judged entry that repeats an earlier one. `bytes` are its file's, or NULL. */
void repeats_check(Repeats *repeats, Entry *entry, GBytes *bytes);
