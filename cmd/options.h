/* Every option, declared once: parsing, checking, help and completion all come from this table. */
#pragma once

#include "formats/failure.h"

#include <stdint.h>

/* Counts and values stay exact in JSON up to here. */
#define LARGEST_NUMBER ((INT64_C(1) << 53) - 1)

typedef enum {
    OPT_END, /* ends a list of options */
    OPT_HELP,
    OPT_LANG,
    OPT_CATALOG,
    OPT_JOBS,
    OPT_JSON,
    OPT_CSV,
    OPT_SEED,
    OPT_FORCE,
    OPT_DIRECTION,
    OPT_OUTPUT,
    OPT_VALUES,
    OPT_NAME,
    OPT_PENALTY,
    OPT_MAX_VERTICES,
    OPT_MAX_ARCS,
    OPT_PAPER,
    OPTION_COUNT
} OptionId;

typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_PATH,
    TAKES_CHOICE,
    TAKES_NUMBER,
    TAKES_REAL,
    TAKES_RANGE
} Takes;

typedef struct {
    const char *name;
    const char *argument; /* its name in the help; for a choice, the words between bars */
    const char *help;
    int64_t least, most;
    const char *instead; /* a word that may stand in place of a number, and counts as -1 */
    Takes takes;
    char letter;
} Option;

extern const Option options[OPTION_COUNT];

typedef struct {
    GPtrArray *texts;  /* every use, in order; NULL if the option was not given */
    int64_t low, high; /* of the last use: a number, a choice's index, or a range's ends */
    double real;
} OptionValue;

/* Checks `text` and adds it to the value. */
bool option_take(const Option *option, const char *text, OptionValue *value, GError **error);
/* Plain decimal digits, within the bounds. */
bool parse_number(const char *text, int64_t least, int64_t most, int64_t *number);
