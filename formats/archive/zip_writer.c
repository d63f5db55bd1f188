#include "formats/archive/zip_writer.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>

struct ZipWriter {
    struct archive *archive;
    GString *bytes;
    bool has_failed;
};

static la_ssize_t collect(struct archive *archive, void *bytes, const void *block, size_t size) {
    g_string_append_len(bytes, block, (gssize)size);
    return (la_ssize_t)size;
}

ZipWriter *zip_writer_new(void) {
    ZipWriter zip = {archive_write_new(), g_string_new("")};
    archive_write_set_format_zip(zip.archive);
    /* Office suites may refuse ZIP64, and padding after the end. */
    archive_write_set_format_option(zip.archive, "zip", "zip64", NULL);
    archive_write_set_bytes_in_last_block(zip.archive, 1);
    zip.has_failed = archive_write_open(zip.archive, zip.bytes, NULL, collect, NULL) != ARCHIVE_OK;
    return g_memdup2(&zip, sizeof zip);
}

void zip_start(ZipWriter *zip, const char *path) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    zip->has_failed |= archive_write_header(zip->archive, entry) != ARCHIVE_OK;
    archive_entry_free(entry);
}

void zip_put(ZipWriter *zip, const char *text) {
    size_t size = strlen(text);
    zip->has_failed |= archive_write_data(zip->archive, text, size) != (la_ssize_t)size;
}

GBytes *zip_finish(ZipWriter *zip) {
    bool is_whole = archive_write_close(zip->archive) == ARCHIVE_OK && !zip->has_failed;
    archive_write_free(zip->archive);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(zip->bytes);
    g_free(zip);
    return is_whole ? g_steal_pointer(&bytes) : NULL;
}
