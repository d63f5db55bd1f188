/* The drawing sheet's ring of lettered circles. */
#pragma once

#include "formats/layout/geometry.h"

/* Clockwise, so that they read from the top down. */
#define RING_LETTERS "ACEGHFDB"
enum { RING_CIRCLES = sizeof RING_LETTERS - 1 };

/* On a ring of radius 1 around the origin. */
Point ring_point(size_t circle);
/* Whether it has no arrangement of its own, and only the ring's letters, of any case, as names. */
bool is_on_ring(const Graph *graph);
/* Where such a graph's vertices are on the sheet. The caller frees them. */
Point *ring_positions(const Graph *graph);
