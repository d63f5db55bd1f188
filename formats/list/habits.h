/* Sees through a typist's habits: forgotten commas, commas between chains, a sheet's empty boxes.
 */
#pragma once

#include "formats/list/mentions.h"

typedef struct {
    bool has_guessed;
    bool has_doubted; /* the other leaning gives another reading, just as sensible */
} Understanding;

/* Reties the mentions until each tie means what it says, or refuses them. */
Understanding understand(Mentions *mentions, bool leaning);

/* Past the last mention of the chain that starts at `first`. */
size_t chain_end(const Mentions *all, size_t first);
bool has_arrow_between(const Mentions *all, size_t first, size_t end);
