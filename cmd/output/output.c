#include "cmd/output/output.h"

#include "formats/text/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

void tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = one_line(text);
    fflush(stdout);
    fprintf(stderr, "nimdeck: %s\n", line);
}

void remark(const Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (wants_records(call))
        tell("%s", text);
    else
        say("%s", text);
}

bool worker_was_killed(GError **error) {
    return fail(
        error, FAILURE_MACHINE,
        _("A worker was killed, perhaps for lack of memory. Try again, with fewer --jobs."));
}

bool wants_records(const Call *call) {
    return given(call, OPT_JSON) || given(call, OPT_CSV);
}

void print_record(Call *call, Record *record) {
    g_autoptr(GString) line = g_string_sized_new(512);
    if (given(call, OPT_CSV))
        record_append_csv(line, record, call->records == 0);
    else
        record_append_json(line, record);
    call->records++;
    fwrite(line->str, 1, line->len, stdout);
}

void finish_records(const Call *call, Record *sample) {
    g_autoptr(GString) headers = g_string_new("");
    record_append_csv_headers(headers, sample);
    if (given(call, OPT_CSV) && call->records == 0)
        fputs(headers->str, stdout);
}

void print_bytes(GBytes *bytes) {
    if (g_bytes_get_size(bytes) > 0)
        fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    g_bytes_unref(bytes);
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

bool require_ending(const char *path, const char *ending, GError **error) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ending) ||
           fail(error, FAILURE_USAGE, _("The name %s must end in %s."), path, ending);
}

bool write_file(const char *path, GBytes *bytes, GError **error) {
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    int reason = special ? write_in_place(path, bytes) : replace_undisturbed(path, bytes);
    g_bytes_unref(bytes);
    return !reason || fail(error, FAILURE_MACHINE, _("Cannot write %s: %s. Choose another place."),
                           path, system_reason(reason));
}

bool prepare_folder(const char *path, GError **error) {
    return (g_mkdir_with_parents(path, 0777) == 0 && access(path, W_OK | X_OK) == 0) ||
           fail(error, FAILURE_MACHINE,
                _("Cannot write in the folder %s: %s. Choose another place."), path,
                system_reason(errno));
}
