/* The cards that a command works on: its operands, or those of the catalog that pass FILTERS. */
#pragma once

#include "cmd/operands/setup.h"
#include "db/search.h"

typedef struct {
    const GPtrArray *operands;
    bool has_filters;
    Filters filters;
    const GPtrArray *like; /* the operand of --like, or NULL */
    Entries *liked;        /* its graph, once it is read */
} Selection;

void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)
/* Completes the filters. It may open the catalog, so call it first. */
bool selection_read_like(const Setup *setup, Selection *selection, GError **error);

/* The catalog's printable cards that match; census cards only if their tag is asked for. */
bool pick_stored(const Setup *setup, Selection *selection, Entries *entries, GError **error);
/* For a final: adds every drawing that matches, if there are filters. */
bool pick_entrants(const Setup *setup, Selection *selection, Entries *entries, GError **error);
/* The operands, unreadable ones included; or those, if there is no operand. */
bool pick_cards(const Setup *setup, Selection *selection, Entries *entries, GError **error);
/* Fails, for an empty selection. */
bool nothing_picked(const Selection *selection, GError **error);
