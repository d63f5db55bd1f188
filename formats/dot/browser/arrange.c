/* Graphviz's layouts would weigh too much in a page. */
#include "formats/dot/arrange.h"

Geometry *dot_arrange(const Graph *graph) {
    return NULL;
}
