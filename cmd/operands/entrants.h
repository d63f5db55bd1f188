/* Who takes part in a workshop, and what it is called. */
#pragma once

#include "cmd/operands/selection.h"
#include "libanalyze/workshop/tournament.h"

typedef struct {
    Selection *selection;
    char *name;
    bool is_named; /* by the organiser, who then means to replace a workshop of that name */
    char *path;    /* of the first operand */
    /* In the order of the files, which new numbers follow: the ranking's would give values away. */
    Entries *entries;
    GPtrArray *ranked;
} Entrants;

void entrants_clear(Entrants *entrants);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entrants, entrants_clear)

/* The steps of a run, in order. `name` may be NULL. */
bool entrants_name(Entrants *entrants, Selection *selection, const char *name, GError **error);
bool entrants_read(Entrants *entrants, const Setup *setup, GError **error);
/* Refuses a run that would replace another class's entries unasked. */
bool entrants_check_name(const Entrants *entrants, Catalog *catalog, GError **error);
/* For each file that could not be opened, the cards that it gave last time. */
void entrants_add_stand_ins(Entrants *entrants, const Setup *setup, Catalog *catalog);
const Entries *entrants_rank(Entrants *entrants, Tournament rules);
/* An array of Listing for each ranked entry. A twin in another class has only its number. */
GPtrArray *entrants_twins(const Entrants *entrants, Catalog *catalog);
