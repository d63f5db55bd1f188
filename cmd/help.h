/* --help, from the tables of commands and options. */
#pragma once

#include "cmd/call.h"

/* For one command, or for the program if `command` is NULL. */
void help_print(const Command *command);
