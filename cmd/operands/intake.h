/* From GAME operands to judged entries, in order. Files are parsed in worker processes. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/workshop/entry.h"

typedef struct {
    const Call *call;
    const GPtrArray *operands; /* the call's, if NULL */
    bool with_originals;
    const char *const *outputs; /* what the command will write, if more than -o; ends with NULL */
} Intake;

/* Hands each entry over to `take` as soon as it is ready. An operand that cannot be opened does
 * not stop the others; the error then has a line for each. */
bool intake_each(Intake intake, void (*take)(Entry *entry, void *data), void *data, GError **error);
/* The same, into a list. */
bool intake_all(Intake intake, Entries *entries, GError **error);
/* The same, but an entry that could not be read is an error too. */
bool intake_graphs(Intake intake, Entries *entries, GError **error);
