/* A class list as lines of text. */
#pragma once

#include "formats/list/typed.h"

/* An array of Typed. `*doubt` is how many more lines are not an entry's than are. */
GPtrArray *typed_in_text(Lines lines, long *doubt);
