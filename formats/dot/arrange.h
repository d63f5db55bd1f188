/* Graphviz's own layout, for pictures of any size. */
#pragma once

#include "formats/layout/geometry.h"

/* NULL if Graphviz fails. It may take minutes and it starts a thread, so call it only in a worker
 * process that has a deadline. */
Geometry *dot_arrange(const Graph *graph);
