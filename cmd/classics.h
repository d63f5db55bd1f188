/* Operands that name a classic game, and the budget of the searches that they lead to. */
#pragma once

#include "cmd/call.h"
#include "cmd/progress.h"
#include "libanalyze/game/reduce.h"
#include "libanalyze/workshop/entry.h"

/* Also true for a misspelt game, which classic_game then explains. A file of that name wins. */
bool is_classic_operand(const char *operand);
Game *classic_game(const char *operand, GError **error);
/* The game as a card. */
Entry *classic_entry(const Call *call, const char *operand, GError **error);

/* From --max-positions and the machine's memory. It shows on `progress`, which it starts. */
Budget search_budget(const Call *call, Progress *progress);
/* Fails, with a message that names --max-positions. */
bool over_budget(const Call *call, const char *game, GError **error);
/* NULL if the sum called `name` has no such form. */
Graph *reduced_graph(const Call *call, const Games *games, Form form, const char *name,
                     GError **error);
