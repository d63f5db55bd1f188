/* A short stand-in for any bytes: the first half of their SHA-256. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[16];
} Digest;

Digest digest_of(const void *data, size_t size);
