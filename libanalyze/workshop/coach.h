/* The one arrow that mends a drawing, or that raises a valid card's value. */
#pragma once

#include "libanalyze/workshop/verdict.h"

enum { COACH_MOST_VERTICES = 60, COACH_MOST_ARCS = 400, COACH_MOST_CHANGES = 3 };

/* From the gentlest. */
typedef enum { ACTION_REVERSE, ACTION_REMOVE, ACTION_ADD } Action;

/* Its result is a valid card. */
typedef struct {
    Action action;
    Arc arc;
    int64_t grundy;
} Change;

typedef struct {
    bool was_tried; /* not if there is no graph, or it is too big */
    unsigned count;
    Change changes[COACH_MOST_CHANGES]; /* alternatives, the highest value first */
} Advice;

/* Makes every change in turn, and judges the result afresh. `graph` may be NULL. */
Advice coach(const Graph *graph, Caps caps);
