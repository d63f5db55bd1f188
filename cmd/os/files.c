#include "cmd/os/os.h"
#include "formats/text/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_missing(const char *path) {
    return !file_exists(path) && errno == ENOENT;
}

bool is_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool file_starts_with(const char *path, const char *signature) {
    g_autoptr(GBytes) bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? map_file(path) : NULL;
    return bytes && g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

char *tidy_path(const char *path) {
    return g_canonicalize_filename(path, NULL);
}

char *absolute_path(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : tidy_path(path);
}

GBytes *map_file(const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

/* These return an errno, or 0. */
static int write_and_close(int file, GBytes *bytes, bool sync) {
    size_t left;
    const char *data = g_bytes_get_data(bytes, &left);
    ssize_t written = 0;
    while (left > 0 && (written = write(file, data, left)) >= 0) {
        data += written;
        left -= written;
    }
    int reason = written < 0 || (sync && fsync(file) != 0) ? errno : 0;
    return close(file) != 0 && !reason ? errno : reason;
}

static int replace(const char *path, GBytes *bytes) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".nimdeck-XXXXXX", NULL);
    int file = g_mkstemp_full(draft, O_WRONLY, 0666);
    if (file < 0)
        return errno;
    int reason = write_and_close(file, bytes, true);
    if (!reason && rename(draft, path) != 0)
        reason = errno;
    if (reason)
        unlink(draft);
    return reason;
}

/* Ctrl-C waits until the draft is in place or gone. */
static int replace_undisturbed(const char *path, GBytes *bytes) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    g_autofree char *target = realpath(path, NULL);
    int reason = replace(target ? target : path, bytes);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return reason;
}

/* A pipe or a device cannot be replaced. */
static int write_in_place(const char *path, GBytes *bytes) {
    int file = open(path, O_WRONLY);
    return file < 0 ? errno : write_and_close(file, bytes, false);
}

bool write_file(const char *path, GBytes *bytes, GError **error) {
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    int reason = special ? write_in_place(path, bytes) : replace_undisturbed(path, bytes);
    g_bytes_unref(bytes);
    return !reason || fail(error, FAILURE_MACHINE, _("Cannot write %s: %s. Choose another place."),
                           path, system_reason(reason));
}

bool prepare_folder(const char *path, int mode, GError **error) {
    return (g_mkdir_with_parents(path, mode) == 0 && access(path, W_OK | X_OK) == 0) ||
           fail(error, FAILURE_MACHINE,
                _("Cannot write in the folder %s: %s. Choose another place."), path,
                system_reason(errno));
}

void remove_file(const char *path) {
    unlink(path);
}

const char *system_reason(int number) {
    switch (number) {
    case ENOENT:
        return _("no such file or folder");
    case EACCES:
    case EPERM:
        return _("permission denied");
    case EROFS:
        return _("the disk is read-only");
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return _("the disk is full");
    case EISDIR:
        return _("it is a folder");
    case ENOTDIR:
    case EEXIST:
        return _("a file stands where a folder is needed");
    default:
        return strerror(number);
    }
}
