/* SplitMix64: a seeded generator that gives the same numbers on every machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Scrambles a word, one to one. Also serves as a hash. */
static inline uint64_t scramble(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return word ^ (word >> 31);
}

static inline uint64_t random_bits(Random *random) {
    return scramble(random->state += 0x9e3779b97f4a7c15);
}

/* One of many unrelated generators for a seed, so that work can be shared out in any way. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){scramble(scramble(seed + 1) + stream)};
}

/* Uniform in 0..bound-1. Draws from the incomplete last lap are refused: they would bias it. */
static inline uint64_t random_below(Random *random, uint64_t bound) {
    for (;;) {
        uint64_t bits = random_bits(random), rest = bits % bound;
        if (bits - rest <= -bound)
            return rest;
    }
}

/* Uniform in [0, 1). */
static inline double random_unit(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}
