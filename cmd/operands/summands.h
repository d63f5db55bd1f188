/* From GAME operands and the pawn options to a sum of games. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/game/rules.h"

typedef struct {
    Games *games;
    GPtrArray *names; /* of each, for people */
    char *text;       /* the operands and the pawn options */
} Summands;

bool summands_of(const Call *call, Summands *summands, GError **error);
void summands_clear(Summands *summands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Summands, summands_clear)
