#include "cmd/line/help.h"

#include "formats/text/terminal.h"
#include "libanalyze/rules/registry.h"

#include <stdio.h>

static void heading(const char *text) {
    blank_line();
    say_after("", STRONG, "%s", text);
}

char *option_usage(const Option *option) {
    char short_form[] = {'-', option->letter, ',', ' ', '\0'};
    return g_strdup_printf("%s--%s%s%s", option->letter ? short_form : "", option->name,
                           option->argument ? " " : "",
                           option->argument ? _(option->argument) : "");
}

static void add_options(Table *table, const OptionId *ids) {
    for (; *ids; ids++) {
        g_autofree char *usage = option_usage(&options[*ids]);
        table_cell(table, PLAIN, "%s", usage);
        table_cell(table, PLAIN, "%s", _(options[*ids].help));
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
    say_after(_("Usage: "), PLAIN, "%s", _(PROGRAM_USAGE));
    blank_line();
    say("%s", _(PROGRAM_SUMMARY));
    heading(_("Commands:"));
    Table *table = table_new("ll");
    for (const Command *const *command = commands; *command; command++) {
        table_cell(table, PLAIN, "%s", (*command)->name);
        table_cell(table, PLAIN, "%s", _((*command)->summary));
    }
    table_print(table, "  ");
    blank_line();
    say("%s", _(GAME_MEANING));
    print_examples(commands[0]->examples);
}

void help_print(const Command *command) {
    if (command)
        print_command(command);
    else
        print_overview();
}
