/* A compact, portable byte encoding, for what crosses a pipe or rests in the catalog.
 * Catalogs hold these bytes, so the encoding never changes. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

void pack_number(GByteArray *out, uint64_t number);
void pack_real(GByteArray *out, double real);
void pack_block(GByteArray *out, const void *data, size_t size);
/* `text` may be NULL. */
void pack_text(GByteArray *out, const char *text);

/* Reading past the end sets `broken` and yields zeros, so callers check once, at the end. */
typedef struct {
    const uint8_t *next, *end;
    bool broken;
} Unpacker;

Unpacker unpacker(const void *data, size_t size);
uint64_t unpack_number(Unpacker *in);
/* A number that must be less than `bound`. */
uint64_t unpack_below(Unpacker *in, uint64_t bound);
/* A count of things that follow, each of which takes at least a byte. */
size_t unpack_count(Unpacker *in);
double unpack_real(Unpacker *in);
/* Blocks and texts point into the unpacker's bytes. */
const void *unpack_block(Unpacker *in, size_t *size);
const char *unpack_text(Unpacker *in);
