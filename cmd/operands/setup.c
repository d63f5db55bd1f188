#include "cmd/operands/setup.h"

void setup_clear(Setup *setup) {
    g_free(setup->catalog);
    g_ptr_array_unref(setup->outputs);
    g_ptr_array_unref(setup->notes);
}

Catalog *open_catalog(const Setup *setup, Access access) {
    g_autofree char *folder = g_path_get_dirname(setup->catalog);
    /* The folder is private, since the catalog holds names. SQLite reports what goes wrong. */
    if (access == CATALOG_CREATE)
        prepare_folder(folder, 0700, NULL);
    else if (file_is_missing(setup->catalog))
        access = CATALOG_MISSING;
    return catalog_open(setup->catalog, access, &setup->machine);
}
