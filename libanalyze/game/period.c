/* The Z algorithm, from the end: the last matched[p] values equal those p places before them, which
 * tells where period p starts. The match that reaches furthest back, from `left` to `right`, gives
 * each later p a head start, so all periods together take linear time, and 2 bytes for each
 * value. */
#include "libanalyze/game/period.h"

#include <glib.h>

Period proved_period(const uint32_t *values, size_t count, uint64_t largest_take) {
    g_autofree uint32_t *matched = g_new0(uint32_t, count / 2 + 1);
    for (size_t p = 1, left = 0, right = 0; p <= count / 2; p++) {
        size_t run = p < right ? MIN(right - p, matched[p - left]) : 0;
        while (p + run < count && values[count - 1 - run] == values[count - 1 - p - run])
            run++;
        matched[p] = run;
        if (p + run > right) {
            left = p;
            right = p + run;
        }
        size_t start = count - p - run;
        if (2 * MAX(start, 1) + 2 * p + largest_take <= count)
            return (Period){p, start};
    }
    return (Period){0};
}
