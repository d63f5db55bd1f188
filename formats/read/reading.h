/* What every reader is given, and where it leaves its entries. */
#pragma once

#include "libanalyze/workshop/entry.h"

enum { MAX_FILE_MIB = 256, MAX_ARCHIVE_MIB = 1024, MAX_NESTING = 100, MEBIBYTE = 1 << 20 };
#define MAX_FILE_SIZE ((size_t)MAX_FILE_MIB * MEBIBYTE)

typedef struct {
    const char *text; /* UTF-8 with LF line ends; not NUL-terminated */
    size_t length;
    bool as_stored; /* ignore arrowheads and visibility, as graph libraries do */
    Entries *entries;
    bool spent; /* a library was left unfit for another file: this process must end */
} Reading;

/* Adds an unreadable entry. */
static inline void reading_refuse(Reading *reading, Finding reason) {
    g_ptr_array_add(reading->entries, entry_unreadable(reason));
}

/* A few bytes of `{...} -> {...}` can mean millions of arcs, so the limit follows the size. */
static inline uint64_t reading_arc_limit(const Reading *reading) {
    return CLAMP(reading->length, 100000, MAX_ARCS);
}
