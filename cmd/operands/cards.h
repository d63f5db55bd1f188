/* Cards that the command line names: by card:N, or by FILTERS. */
#pragma once

#include "cmd/line/call.h"
#include "db/search.h"

bool is_card_operand(const char *operand);
bool parse_card_operand(const char *operand, int64_t *card, GError **error);
/* Closes the catalog and reports why the card could not be had. Returns false. */
bool no_such_card(Catalog **catalog, int64_t card, GError **error);
Entry *load_card_operand(const Call *call, const char *operand, bool with_original, GError **error);

bool has_filters(const Call *call);

typedef struct {
    Filters filters;
    Entries *liked; /* owns the graph of --like */
} Selection;

/* The call's FILTERS. Reads the operand of --like, so call it before opening the catalog. */
bool selection_of(const Call *call, Selection *selection, GError **error);
void selection_clear(Selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Selection, selection_clear)
