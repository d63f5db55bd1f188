#include "cmd/help.h"

#include "formats/text/terminal.h"
#include "libanalyze/rules/registry.h"

#include <stdio.h>

static void heading(const char *text) {
    blank_line();
    say_after("", STRONG, "%s", text);
}

static void add_options(Table *table, const OptionId *ids) {
    for (; *ids; ids++) {
        const Option *option = &options[*ids];
        char short_form[] = {'-', option->letter, ',', ' ', '\0'};
        table_cell(table, PLAIN, "%s--%s%s%s", option->letter ? short_form : "", option->name,
                   option->argument ? " " : "", option->argument ? _(option->argument) : "");
        table_cell(table, PLAIN, "%s", _(option->help));
    }
}

/* Examples are never wrapped, so that they can be pasted. */
static void print_examples(const char *const *examples) {
    heading(_("Examples:"));
    for (; *examples; examples++)
        printf("  %s\n", *examples);
}

static void print_games(void) {
    heading(_("Games:"));
    Table *table = table_new("ll");
    for (const Rules *const *rules = classic_games; *rules; rules++) {
        table_cell(table, PLAIN, "%s", (*rules)->example);
        table_cell(table, PLAIN, "%s", (*rules)->syntax);
    }
    table_print(table, "  ");
}

static void print_command(const Command *command) {
    say_after(_("Usage: "), PLAIN, "nimdeck %s %s", command->name, _(command->synopsis));
    blank_line();
    g_auto(GStrv) paragraphs = g_strsplit(_(command->description), "\n", -1);
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
        say("%s", *paragraph);
    if (command->lists_games)
        print_games();
    heading(_("Options:"));
    Table *table = table_new("ll");
    add_options(table, command->options);
    add_options(table, common_options);
    table_print(table, "  ");
    print_examples(command->examples);
}

static void print_overview(void) {
    say_after(_("Usage: "), PLAIN, "%s", _("nimdeck COMMAND [OPTIONS] [OPERANDS]"));
    blank_line();
    say("%s", _("Check, rank, solve, catalog and print impartial games, each drawn as one pawn on "
                "a graph of arrows."));
    heading(_("Commands:"));
    Table *table = table_new("ll");
    for (const Command *const *command = commands; *command; command++) {
        table_cell(table, PLAIN, "%s", (*command)->name);
        table_cell(table, PLAIN, "%s", _((*command)->summary));
    }
    table_print(table, "  ");
    blank_line();
    say("%s", _("A GAME is a file, a folder, a ZIP, - for standard input, card:12 from the "
                "catalog, or a classic game such as nim:3,2. “nimdeck COMMAND --help” "
                "explains a command, and --version gives the version."));
    print_examples(commands[0]->examples);
}

void help_print(const Command *command) {
    if (command)
        print_command(command);
    else
        print_overview();
}
