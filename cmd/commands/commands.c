/* The table of commands, in the order of the help. */
#include "cmd/line/call.h"

extern const Command workshop_command, check_command, rank_command, convert_command, solve_command,
    reduce_command, sequence_command, add_command, search_command, show_command, edit_command,
    remove_command, census_command, deck_command, deal_command, table_add_command,
    table_list_command, table_remove_command, sheets_command, page_command, guess_command;

const Command *const commands[] = {
    &workshop_command,   &check_command,
    &rank_command,       &convert_command,
    &solve_command,      &reduce_command,
    &sequence_command,   &add_command,
    &search_command,     &show_command,
    &edit_command,       &remove_command,
    &census_command,     &deck_command,
    &deal_command,       &table_add_command,
    &table_list_command, &table_remove_command,
    &sheets_command,     &page_command,
    &guess_command,      NULL,
};
