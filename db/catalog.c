/* Opens, recognises and migrates catalogs. The rollback journal is kept rather than WAL, so that
 * a catalog is always one file, readable from a read-only folder. */
#include "db/sql.h"

#include <gio/gio.h>

#define MIGRATIONS "/nimdeck/db/migrations/"

enum { APPLICATION_ID = 0x4e494d44 /* "NIMD" */, PATIENCE_MS = 10 * 60 * 1000 };

static void finalise(void *statement) {
    sqlite3_finalize(statement);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Format N is what the first N migrations make. */
static GStrv list_migrations(void) {
    GStrv names = g_resources_enumerate_children(MIGRATIONS, 0, NULL);
    qsort(names, g_strv_length(names), sizeof *names, by_name);
    return names;
}

static void migrate(Catalog *catalog, GStrv migrations, int64_t version) {
    for (; migrations[version]; version++) {
        g_autofree char *path = g_strconcat(MIGRATIONS, migrations[version], NULL);
        g_autoptr(GBytes) script = g_resources_lookup_data(path, 0, NULL);
        sql_script(catalog, g_bytes_get_data(script, NULL));
    }
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, (int)version);
    sql_script(catalog, stamp);
}

static int64_t recognise(Catalog *catalog, int64_t newest) {
    int64_t id = sql_run(catalog, "PRAGMA application_id", NULL);
    int64_t version = sql_run(catalog, "PRAGMA user_version", NULL);
    bool blank =
        id == 0 && version == 0 && !sql_run(catalog, "SELECT count(*) FROM sqlite_schema", NULL);
    if (!blank && id != APPLICATION_ID)
        catalog_fail(catalog, CATALOG_NOT_OURS);
    else if (version > newest)
        catalog_fail(catalog, CATALOG_NEWER);
    else if (!blank && version < 1)
        catalog_fail(catalog, CATALOG_DAMAGED);
    return version;
}

/* A reader must not change the file, so it migrates a temporary copy. */
static void move_to_copy(Catalog *catalog) {
    sqlite3 *copy = NULL;
    g_hash_table_remove_all(catalog->statements);
    sql_check(catalog, sqlite3_open("", &copy));
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", catalog->db, "main");
    sql_check(catalog, backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM);
    sqlite3_backup_finish(backup);
    sqlite3_close(catalog->db);
    catalog->db = copy;
    sql_script(catalog, "BEGIN");
}

static void connect(Catalog *catalog, Access access) {
    g_autofree char *file = g_canonicalize_filename(catalog->path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    if (access == CATALOG_CREATE)
        g_mkdir_with_parents(folder, 0700);
    bool missing =
        access != CATALOG_CREATE && !g_file_test(file, G_FILE_TEST_EXISTS) && errno == ENOENT;
    /* Readers ask for writing too, to roll back what a killed writer left. SQLite falls back on
     * reading alone if the file is protected. */
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX |
                (access == CATALOG_CREATE ? SQLITE_OPEN_CREATE : 0);
    sql_check(catalog, sqlite3_open_v2(missing ? ":memory:" : file, &catalog->db, flags, NULL));
    sqlite3_busy_timeout(catalog->db, PATIENCE_MS);
    sql_script(catalog,
               "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -131072");
    sql_script(catalog, access == CATALOG_READ ? "BEGIN" : "BEGIN IMMEDIATE");
}

Catalog *catalog_open(const char *path, Access access) {
    Catalog *catalog = g_new0(Catalog, 1);
    catalog->path = g_strdup(path);
    catalog->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalise);
    connect(catalog, access);
    g_auto(GStrv) migrations = list_migrations();
    int64_t version = recognise(catalog, g_strv_length(migrations));
    /* Writing to a damaged file could ruin what can still be saved from it. */
    if (access != CATALOG_READ &&
        !sql_run(catalog, "SELECT quick_check = 'ok' FROM pragma_quick_check", NULL))
        catalog_fail(catalog, CATALOG_DAMAGED);
    if (catalog->error || !migrations[version])
        return catalog;
    if (access == CATALOG_READ)
        move_to_copy(catalog);
    migrate(catalog, migrations, version);
    return catalog;
}

void catalog_abandon(Catalog *catalog) {
    g_hash_table_unref(catalog->statements);
    sqlite3_close(catalog->db);
    g_clear_error(&catalog->error);
    g_bytes_unref(catalog->digested);
    g_free(catalog->path);
    g_free(catalog);
}

bool catalog_close(Catalog **open_catalog, GError **error) {
    g_autoptr(Catalog) catalog = g_steal_pointer(open_catalog);
    g_hash_table_remove_all(catalog->statements);
    sql_script(catalog, "COMMIT");
    if (!catalog->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&catalog->error));
    return false;
}
