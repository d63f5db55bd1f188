/* A dictionary as a graph: each key with its successors. */
#pragma once

#include "formats/python/literal.h"
#include "formats/read/sketch.h"

/* False for what is plainly something else: settings, marks, coordinates. `variable` may be NULL.
 */
bool successors_fit(const Literal *dictionary, const char *variable);
void successors_draw(Sketch *sketch, const Literal *dictionary);
