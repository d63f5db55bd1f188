/* Which variables a program may change. It errs towards yes: a dictionary that is only the start
 * of a graph must not be taken for the whole. */
#pragma once

#include "formats/python/tokens.h"

/* A set of names. `definitions` is the set of the places in the text where a variable is given a
 * dictionary of successors, which is no change. */
GHashTable *changed_variables(const char *text, size_t length, GHashTable *definitions);
