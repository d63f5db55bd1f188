/* A drawing as an operand, so that the app can ask for its picture later, and only once. */
#pragma once

#include "libanalyze/workshop/entry.h"

/* NULL if there is nothing to draw, or too much. */
char *token_of(const Entry *entry);
/* Judged; or NULL if the operand is no token. */
Entry *entry_of_token(const char *operand);
