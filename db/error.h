/* How a catalog can fail. The program words it, since the message is only the path. */
#pragma once

#include <glib.h>

#define CATALOG_ERROR (catalog_error_quark())
GQuark catalog_error_quark(void);

typedef enum {
    CATALOG_NOT_OURS,
    CATALOG_NEWER,
    CATALOG_DAMAGED,
    CATALOG_READ_ONLY,
    CATALOG_UNREACHABLE,
    CATALOG_DISK_FAILED,
    CATALOG_BUSY,
    CATALOG_OLD_SQLITE,
} CatalogError;
