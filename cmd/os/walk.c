#include "cmd/os/walk.h"

#include "formats/archive/archive.h"
#include "formats/read/decode.h"
#include "formats/read/reading.h"
#include "formats/text/words.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

void source_free(Source *source) {
    g_free(source->file);
    g_free(source->inner_path);
    g_free(source->origin);
    g_bytes_unref(source->bytes);
    g_free(source->mapped_from);
    g_free(source->refusal.detail);
    g_free(source);
}

/* A set of files, whatever paths lead to them. */
typedef GHashTable FileSet;

static GBytes *file_key(const struct stat *status) {
    return g_bytes_new((uint64_t[]){status->st_dev, status->st_ino}, 2 * sizeof(uint64_t));
}

static FileSet *file_set(const char *const *paths) {
    FileSet *set =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (struct stat status; paths && *paths; paths++)
        if (stat(*paths, &status) == 0)
            g_hash_table_add(set, file_key(&status));
    return set;
}

static bool is_in(FileSet *set, const struct stat *status) {
    g_autoptr(GBytes) key = g_hash_table_size(set) > 0 ? file_key(status) : NULL;
    return key && g_hash_table_contains(set, key);
}

typedef struct {
    const Walk *walk;
    FileSet *outputs, *skipped, *folders_seen;
    const char *operand;
    char *absolute;  /* of the operand */
    GPtrArray *todo; /* paths within the operand, the next one last */
} Walker;

static void refuse(Source *source, int reason) {
    source->refusal =
        (Finding){.kind = FINDING_CANNOT_OPEN, .detail = g_strdup(system_reason(reason))};
}

static void read_stream(Source *source, int file, size_t expected) {
    size_t size = 0, room = expected + 1;
    g_autofree char *data = g_malloc(room);
    ssize_t count;
    while ((count = read(file, data + size, room - size)) > 0 && (size += count) <= MAX_FILE_SIZE)
        if (size == room)
            data = g_realloc(data, room = MIN(MAX(2 * room, 4096), MAX_FILE_SIZE + 1));
    if (count < 0)
        refuse(source, errno);
    else if (size > MAX_FILE_SIZE)
        source->refusal = (Finding){.kind = FINDING_FILE_TOO_LARGE, .number = MAX_FILE_MIB};
    else
        source->bytes = g_bytes_new_take(g_steal_pointer(&data), size);
}

static void load(Source *source, const char *path, int file, const struct stat *status) {
    size_t size = S_ISREG(status->st_mode) ? status->st_size : 0;
    source->bytes = size >= MEBIBYTE && path ? map_file(path) : NULL;
    if (source->bytes)
        source->mapped_from = g_strdup(path);
    else if (size > MAX_FILE_SIZE)
        source->refusal = (Finding){.kind = FINDING_FILE_TOO_LARGE, .number = MAX_FILE_MIB};
    else
        read_stream(source, file, size);
}

static void deliver_members(const Walker *walker, const Source *zip, bool is_operand,
                            const GPtrArray *members) {
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        Source *source = g_new(Source, 1);
        *source = (Source){
            .file = g_strconcat(zip->file, "/", member->path, NULL),
            .inner_path = is_operand ? g_strdup(member->path)
                                     : g_strconcat(zip->inner_path, "/", member->path, NULL),
            .origin = zip->origin ? g_strconcat(zip->origin, "/", member->path, NULL) : NULL,
            .bytes = g_steal_pointer(&member->bytes),
            .refusal = member->refusal};
        member->refusal.detail = NULL;
        walker->walk->found(source, walker->walk->data);
    }
}

static void deliver(const Walker *walker, Source *source, bool is_operand) {
    if (source->bytes && is_zip(source->bytes)) {
        g_autoptr(GPtrArray) members = unzip(source->bytes, &source->refusal);
        g_clear_pointer(&source->bytes, g_bytes_unref);
        if (members && members->len > 0) {
            deliver_members(walker, source, is_operand, members);
            source_free(source);
            return;
        }
        if (members)
            source->refusal.kind = FINDING_EMPTY_FILE;
    } else if (source->bytes && g_bytes_get_size(source->bytes) > MAX_FILE_SIZE) {
        g_clear_pointer(&source->bytes, g_bytes_unref);
        source->refusal = (Finding){.kind = FINDING_FILE_TOO_LARGE, .number = MAX_FILE_MIB};
    }
    walker->walk->found(source, walker->walk->data);
}

/* `inner` is "" for the operand itself. */
static Source *source_new(const Walker *walker, const char *path, const char *inner) {
    Source *source = g_new0(Source, 1);
    g_autofree char *name = *inner ? NULL : g_path_get_basename(path);
    source->file = decode_name(path);
    source->inner_path = decode_name(name ? name : inner);
    source->origin = walker->absolute ? g_build_filename(walker->absolute, inner, NULL) : NULL;
    return source;
}

static int backwards(const void *a, const void *b) {
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* Takes over `folder`. */
static void list_folder(Walker *walker, int folder, const char *inner) {
    DIR *listing = fdopendir(folder);
    guint first = walker->todo->len;
    for (struct dirent *item; listing && (item = readdir(listing));)
        if (!is_clutter(item->d_name))
            g_ptr_array_add(walker->todo,
                            g_strconcat(inner, *inner ? "/" : "", item->d_name, NULL));
    qsort(walker->todo->pdata + first, walker->todo->len - first, sizeof(char *), backwards);
    if (listing)
        closedir(listing);
}

static bool refuse_operand(const char *path, int reason, GError **error) {
    bool missing = reason == ENOENT || reason == ENOTDIR || reason == ENAMETOOLONG;
    return fail(error, missing ? FAILURE_INPUT : FAILURE_MACHINE,
                missing ? _("Cannot read %s: %s. Check its spelling.")
                        : _("Cannot read %s: %s. Check its permissions."),
                path, system_reason(missing ? ENOENT : reason));
}

static bool visit(Walker *walker, const char *inner, GError **error) {
    g_autofree char *path =
        *inner ? g_build_filename(walker->operand, inner, NULL) : g_strdup(walker->operand);
    /* A pipe that was named is waited for; one that lies in a folder is not. */
    int file = walker->absolute ? open(path, O_RDONLY | O_NOCTTY | (*inner ? O_NONBLOCK : 0))
                                : dup(STDIN_FILENO);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        int reason = errno;
        if (!*inner)
            return refuse_operand(path, reason, error);
        Source *source = source_new(walker, path, inner);
        refuse(source, reason);
        deliver(walker, source, !*inner);
        return true;
    }
    bool skipped = *inner && is_in(walker->skipped, &status);
    bool overwritten = !skipped && S_ISREG(status.st_mode) && is_in(walker->outputs, &status);
    if (!skipped && S_ISDIR(status.st_mode) &&
        g_hash_table_add(walker->folders_seen, file_key(&status))) {
        list_folder(walker, file, inner);
        return true;
    }
    Source *source =
        skipped || overwritten || S_ISDIR(status.st_mode) ? NULL : source_new(walker, path, inner);
    if (source)
        load(source, walker->absolute ? path : NULL, file, &status);
    close(file);
    if (source)
        deliver(walker, source, !*inner);
    return !overwritten ||
           fail(error, FAILURE_USAGE,
                _("%s is an input, so it will not be overwritten. Choose another output."), path);
}

bool walk_operand(const Walk *walk, const char *operand, GError **error) {
    g_autoptr(GHashTable) outputs = file_set(walk->outputs), skipped = file_set(walk->skipped),
                          seen = file_set(NULL);
    g_autofree char *absolute = g_str_equal(operand, "-") ? NULL : absolute_path(operand);
    g_autoptr(GPtrArray) todo = words_new();
    Walker walker = {walk, outputs, skipped, seen, operand, absolute, todo};
    for (g_ptr_array_add(todo, g_strdup("")); todo->len > 0;) {
        g_autofree char *inner = g_ptr_array_steal_index(todo, todo->len - 1);
        if (!visit(&walker, inner, error))
            return false;
    }
    return true;
}
