/* Every option, declared once: parsing, checking, help and completion all come from this table. */
#pragma once

#include "formats/text/failure.h"
#include "formats/text/words.h"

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
    OPT_GRUNDY,
    OPT_VERTICES,
    OPT_ARCS,
    OPT_LONGEST,
    OPT_STATUS,
    OPT_AUTHOR,
    OPT_WORKSHOP,
    OPT_TAG,
    OPT_MISERE_OUTCOME,
    OPT_LIKE,
    OPT_SORT,
    OPT_REVERSE,
    OPT_LIMIT,
    OPT_COUNT,
    OPT_STARTER,
    OPT_TITLE,
    OPT_SET_AUTHOR,
    OPT_ADD_TAG,
    OPT_UNTAG,
    OPT_ERASE_WORKSHOP,
    OPT_ORIGINAL,
    OPT_SAVE,
    OPT_SHARD,
    OPT_MAX_POSITIONS,
    OPT_MISERE,
    OPT_PAWN,
    OPT_AGAINST,
    OPT_RULE,
    OPT_FORM,
    OPT_TO,
    OPT_SIZE,
    OPT_BACKS,
    OPT_KEY,
    OPT_ANONYMOUS,
    OPT_COACH,
    OPT_TABLES,
    OPT_CARDS,
    OPT_RATING,
    OPT_STRATEGY,
    OPT_RUNS,
    OPT_SECRET,
    OPT_BETA,
    OPT_SIGMA,
    OPT_ITERATIONS,
    OPT_PLOT,
    OPT_TREE,
    OPT_SAVED,
    OPTION_COUNT
} OptionId;

typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_NAME, /* text that is not blank */
    TAKES_PATH,
    TAKES_OUTPUT, /* a path that will be written */
    TAKES_CHOICE,
    TAKES_NUMBER,
    TAKES_REAL,
    TAKES_RANGE
} Takes;

typedef struct {
    const char *name;
    const char *argument;       /* its name in the help */
    const char *const *choices; /* each word stands at its value; NULL in the gaps */
    size_t choice_count;
    const char *help;
    int64_t least, most;
    const char *instead; /* a word that may stand in place of a number, and counts as -1 */
    Takes takes;
    char letter;
} Option;

/* Two may share a name, if no command takes both. */
extern const Option options[OPTION_COUNT];

/* "a4|letter". The caller frees it. */
char *option_choices(const Option *option);

typedef struct {
    GPtrArray *texts;  /* every use, in order; NULL if the option was not given */
    int64_t low, high; /* of the last use: a number, a choice's value, or a range's ends */
    double real;
} OptionValue;

/* Checks `text` and adds it to the value. */
bool option_take(const Option *option, const char *text, OptionValue *value, GError **error);
