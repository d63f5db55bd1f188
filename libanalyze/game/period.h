/* The period of an octal game's values, once the Guy-Smith theorem proves it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t length; /* 0 if none is proved */
    uint64_t start;  /* the preperiod, heap 0 included */
} Period;

/* With at most t tokens taken in a move, period p holds for ever from heap n ≥ 1 if it holds for
 * the heaps n to 2n + p + t - 1. Gives the least such p, in linear time. */
Period proved_period(const uint32_t *values, size_t count, uint64_t largest_take);
