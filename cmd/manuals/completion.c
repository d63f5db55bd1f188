#include "cmd/manuals/manuals.h"
#include "libanalyze/rules/registry.h"

#include <stdio.h>

extern const char embedded_completion_bash[];

static void print_options(const OptionId *ids) {
    for (; *ids; ids++)
        printf("--%s ", options[*ids].name);
}

/* What may follow an option: words, or "" for anything, or "/" for a path. */
static void print_value(const Command *command, const Option *option) {
    bool is_path = option->takes == TAKES_PATH || option->takes == TAKES_OUTPUT;
    const char *other = option->instead ? option->instead : is_path ? "/" : "";
    g_autofree char *words = option->choices ? option_choices(option) : g_strdup(other);
    printf("    ['%s --%s']='%s'\n", command->name, option->name, g_strdelimit(words, "|", ' '));
    if (option->letter)
        printf("    ['%s -%c']='%s'\n", command->name, option->letter, words);
}

/* For each command, since two options may share a name. */
static void print_values(const Command *command, const OptionId *ids) {
    for (; *ids; ids++)
        if (options[*ids].takes != TAKES_NOTHING)
            print_value(command, &options[*ids]);
}

void print_completion(void) {
    printf("declare -gA _nimdeck_options=(\n");
    for (const Command *const *command = commands; *command; command++) {
        printf("    ['%s']='", (*command)->name);
        print_options((*command)->options);
        print_options(common_options);
        printf("'\n");
    }
    printf(")\ndeclare -gA _nimdeck_values=(\n");
    for (const Command *const *command = commands; *command; command++) {
        print_values(*command, (*command)->options);
        print_values(*command, common_options);
    }
    printf(")\n_nimdeck_games='card:");
    for (const Rules *const *rules = classic_games; *rules; rules++)
        printf(" %s:", (*rules)->name);
    printf("'\n%s", embedded_completion_bash);
}
