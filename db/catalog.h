/* The catalog: one SQLite file, opened for one transaction.
 *
 * The first failure sticks: later calls do nothing and yield nothing, and catalog_close reports
 * it. So callers need no check between opening and closing. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The error's message is the catalog's path. */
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
} CatalogError;

/* Only CATALOG_CREATE makes a file; to the others a missing catalog is an empty one. */
typedef enum { CATALOG_READ, CATALOG_CHANGE, CATALOG_CREATE } Access;

typedef struct Catalog Catalog;

/* Waits its turn if another process is writing. */
Catalog *catalog_open(const char *path, Access access);
/* Whether nothing has failed so far. */
bool catalog_is_sound(const Catalog *catalog);
/* Commits, unless something failed. Sets the pointer to NULL. */
bool catalog_close(Catalog **catalog, GError **error);
/* Closes without storing anything. */
void catalog_abandon(Catalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_abandon)

#define CATALOG_SIGNATURE "SQLite format 3"
