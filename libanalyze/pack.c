#include "libanalyze/pack.h"

#include <string.h>

/* Seven bits a byte, lowest first; the top bit says that more follow. */
void pack_number(GByteArray *out, uint64_t number) {
    uint8_t bytes[10];
    guint length = 0;
    for (; number >= 0x80; number >>= 7)
        bytes[length++] = (uint8_t)(number | 0x80);
    bytes[length++] = (uint8_t)number;
    g_byte_array_append(out, bytes, length);
}

/* Byte-swapped, so that the trailing zeros of round numbers take no room. */
void pack_real(GByteArray *out, double real) {
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    pack_number(out, GUINT64_SWAP_LE_BE(bits));
}

void pack_block(GByteArray *out, const void *data, size_t size) {
    pack_number(out, size);
    if (size > 0)
        g_byte_array_append(out, data, size);
}

void pack_text(GByteArray *out, const char *text) {
    pack_block(out, text, text ? strlen(text) + 1 : 0);
}

Unpacker unpacker(const void *data, size_t size) {
    const uint8_t *start = data ? data : "";
    return (Unpacker){.next = start, .end = start + size};
}

static uint64_t give_up(Unpacker *in) {
    in->broken = true;
    in->next = in->end;
    return 0;
}

uint64_t unpack_number(Unpacker *in) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->next < in->end; shift += 7) {
        uint8_t byte = *in->next++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    return give_up(in);
}

uint64_t unpack_below(Unpacker *in, uint64_t bound) {
    uint64_t number = unpack_number(in);
    return number < bound ? number : give_up(in);
}

size_t unpack_count(Unpacker *in) {
    uint64_t count = unpack_number(in);
    return count <= (uint64_t)(in->end - in->next) ? count : give_up(in);
}

double unpack_real(Unpacker *in) {
    uint64_t swapped = unpack_number(in);
    uint64_t bits = GUINT64_SWAP_LE_BE(swapped);
    double real;
    memcpy(&real, &bits, sizeof real);
    return real;
}

const void *unpack_block(Unpacker *in, size_t *size) {
    *size = unpack_count(in);
    const uint8_t *block = in->next;
    in->next += *size;
    return block;
}

const char *unpack_text(Unpacker *in) {
    size_t size;
    const char *text = unpack_block(in, &size);
    if (size > 0 && text[size - 1] != '\0')
        size = give_up(in);
    return size > 0 ? text : NULL;
}
