/* Normal deviates, by Marsaglia and Tsang's ziggurat. */
#pragma once

#include "libanalyze/random.h"

#include <math.h>

enum { ZIGGURAT_LAYERS = 128 };

/* Layers of equal area that cover the bell, the widest first. */
typedef struct {
    double widths[ZIGGURAT_LAYERS + 1];
} Ziggurat;

void ziggurat_build(Ziggurat *ziggurat);
/* For a point of a layer that is not surely under the bell: the deviate, or NAN to draw again. */
double ziggurat_edge(const Ziggurat *ziggurat, unsigned layer, double x, Random *random);

static inline double random_gaussian(const Ziggurat *ziggurat, Random *random) {
    for (;;) {
        uint64_t bits = random_bits(random);
        unsigned layer = bits % ZIGGURAT_LAYERS;
        double x = ((double)(int64_t)(bits >> 11) * 0x1p-52 - 1) * ziggurat->widths[layer];
        if (fabs(x) < ziggurat->widths[layer + 1])
            return x;
        Random rest = *random; /* a copy, so that the caller's can stay in a register */
        x = ziggurat_edge(ziggurat, layer, x, &rest);
        *random = rest;
        if (!isnan(x))
            return x;
    }
}
