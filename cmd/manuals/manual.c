#include "cmd/line/help.h"
#include "cmd/manuals/manuals.h"
#include "libanalyze/rules/registry.h"

#include <stdio.h>

/* A line of roff: `lead` as it is, then text in which nothing is a request. */
static void line(const char *lead, const char *text) {
    printf("%s\\&", lead);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == '\n')
            printf("\n.PP\n\\&");
        else if (letter == '-')
            printf("\\-");
        else if (letter > 127 || strchr("\\\"'`^~", (int)letter))
            printf(letter == '\'' ? "\\(aq" : letter == '"' ? "\\(dq" : "\\[u%04X]", letter);
        else
            putchar((int)letter);
    }
    putchar('\n');
}

static void define(const char *term, const char *meaning) {
    line(".TP\n.B ", term);
    line("", meaning);
}

static void define_options(const OptionId *ids) {
    for (; *ids; ids++) {
        g_autofree char *usage = option_usage(&options[*ids]);
        define(usage, _(options[*ids].help));
    }
}

static void describe(const Command *command) {
    g_autofree char *usage = g_strdup_printf("nimdeck %s %s", command->name, _(command->synopsis));
    line(".SS ", usage);
    line("", _(command->description));
    define_options(command->options);
    printf(".PP\n.EX\n");
    for (const char *const *example = command->examples; *example; example++)
        line("", *example);
    printf(".EE\n");
}

void print_manual(void) {
    printf(".TH NIMDECK 1 \"\" \"nimdeck " NIMDECK_VERSION "\"\n.nh\n.ad l\n");
    printf(".SH %s\nnimdeck \\- ", _("NAME"));
    line("", _("teach and explore impartial games"));
    line(".SH ", _("SYNOPSIS"));
    line("", _(PROGRAM_USAGE));
    line(".SH ", _("DESCRIPTION"));
    line("", _(PROGRAM_SUMMARY));
    line(".PP\n", _(GAME_MEANING));
    for (const Rules *const *rules = classic_games; *rules; rules++)
        define((*rules)->example, (*rules)->syntax);
    line(".SH ", _("OPTIONS"));
    define_options(common_options);
    line(".SH ", _("COMMANDS"));
    for (const Command *const *command = commands; *command; command++)
        describe(*command);
    line(".SH ", _("EXIT STATUS"));
    define("0", _("Done."));
    define("1", _("An input was found wanting, or a limit was reached."));
    define("2", _("Wrong usage."));
    define("3", _("The disk, a permission or the catalog failed."));
}
