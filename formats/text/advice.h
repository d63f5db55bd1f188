/* The coach's advice, and a word on a child's result. */
#pragma once

#include "formats/text/terminal.h"
#include "libanalyze/workshop/coach.h"
#include "libanalyze/workshop/entry.h"

/* At least one sentence, the best first, for an entry with a graph. */
GPtrArray *advice_sentences(const Entry *entry, const Advice *advice);
void say_advice(Text *out, const Entry *entry, const Advice *advice);
/* For a ranked class. It does not give the value away. */
const char *kind_word(const Entry *entry);
