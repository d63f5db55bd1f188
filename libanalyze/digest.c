#include "libanalyze/digest.h"

#include <glib.h>

Digest digest_of(const void *data, size_t size) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    uint8_t whole[32];
    gsize length = sizeof whole;
    g_checksum_update(checksum, data, size);
    g_checksum_get_digest(checksum, whole, &length);
    Digest digest;
    memcpy(digest.bytes, whole, sizeof digest.bytes);
    return digest;
}
