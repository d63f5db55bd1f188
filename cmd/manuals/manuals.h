/* The manual page and the bash completion. They are made from the same tables as --help, by a
 * program that only the build runs. Both print to standard output. */
#pragma once

#include "cmd/line/call.h"

void print_manual(void);
void print_completion(void);
