/* Sets the process up, runs one command, and turns its error into a message and an exit status. */
#include "cmd/line/help.h"
#include "cmd/line/settings.h"
#include "cmd/os/walk.h"
#include "cmd/output/output.h"
#include "db/catalog.h"
#include "formats/text/terminal.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { HELP_COLUMNS = 80, WIDEST_TEXT = 110 };

static void set_up_terminal(const Call *call) {
    struct winsize size = {0};
    bool interactive = isatty(STDOUT_FILENO);
    const char *no_colour = g_getenv("NO_COLOR");
    if (interactive)
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    /* In a pipe a sentence stays on one line, for grep. */
    unsigned otherwise = given(call, OPT_HELP) || !call->command ? HELP_COLUMNS : 0;
    terminal_set_up(interactive && !(no_colour && *no_colour) &&
                        g_strcmp0(g_getenv("TERM"), "dumb") != 0,
                    size.ws_col ? MIN(size.ws_col, WIDEST_TEXT) : otherwise);
}

static const char *catalog_complaint(CatalogError reason) {
    static const char *const complaints[] = {
        [CATALOG_NOT_OURS] = N_("%s is not a nimdeck catalog, or its start is damaged; it was left "
                                "untouched. Name another with --catalog."),
        [CATALOG_NEWER] = N_("The catalog %s was made by a newer nimdeck; it was left untouched. "
                             "Upgrade nimdeck to open it."),
        [CATALOG_DAMAGED] = N_("The catalog %s is damaged; it was left untouched. Restore a copy "
                               "of it, or name another with --catalog."),
        [CATALOG_READ_ONLY] = N_("The catalog %s is read-only, so nothing was stored. Check its "
                                 "permissions and its folder's, or name another with --catalog."),
        [CATALOG_UNREACHABLE] = N_("The catalog %s cannot be opened. Check its permissions and its "
                                   "folder's, or name another with --catalog."),
        [CATALOG_DISK_FAILED] = N_("The disk is full or failing, so nothing was stored in the "
                                   "catalog %s. Make room and try again."),
        [CATALOG_BUSY] = N_("Another program has held the catalog %s for ten minutes, so nothing "
                            "was done. Close it and try again."),
    };
    return _(complaints[reason]);
}

static int report(const Call *call, const GError *error) {
    if (error->domain == CATALOG_ERROR) {
        tell(catalog_complaint(error->code), error->message);
        return FAILURE_MACHINE;
    }
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", -1);
    for (char **line = lines; *line; line++)
        tell("%s", *line);
    if (error->code == FAILURE_USAGE)
        tell(_("See “nimdeck %s%s--help”."), call->command ? call->command->name : "",
             call->command ? " " : "");
    return error->code;
}

static bool spares_catalog(const Call *call, GError **error) {
    g_autofree char *catalog = catalog_path(call);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (options[id].takes == TAKES_OUTPUT && given(call, id) &&
            is_same_file(text_of(call, id), catalog))
            return fail(
                error, FAILURE_USAGE,
                _("%s is the catalog, so it will not be overwritten. Choose another output."),
                catalog);
    return true;
}

static bool run(Call *call, GError **error) {
    set_up_terminal(call);
    if (call->wants_version)
        puts("nimdeck " NIMDECK_VERSION);
    else if (given(call, OPT_HELP) || !call->command)
        help_print(call->command);
    else if (!spares_catalog(call, error) || !call->command->run(call, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail(error, FAILURE_MACHINE, _("Cannot write the results: %s."), system_reason(errno));
}

int main(int count, char **arguments) {
    /* Only the character type: numbers keep their decimal point, whatever the locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A closed pipe ends us quietly, and a file size limit is an error like a full disk. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN);
    g_auto(Call) call = {0};
    g_autoptr(GError) error = NULL;
    if (!call_parse(&call, arguments + (count > 0), &error) || !run(&call, &error))
        return report(&call, error);
    if (!call.command && !call.wants_version && !given(&call, OPT_HELP))
        return FAILURE_USAGE;
    return call.found_wanting ? FAILURE_INPUT : 0;
}
