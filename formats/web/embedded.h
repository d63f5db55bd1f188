/* The files that are built into the program, by their path in the source tree. */
#pragma once

#include <gio/gio.h>

/* The bytes last for ever, and a NUL follows them. NULL if there is no such file. */
static inline const char *embedded_text(const char *path) {
    g_autofree char *resource = g_strconcat("/nimdeck/", path, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, 0, NULL);
    return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}
