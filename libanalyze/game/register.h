/* Numbers positions from 0 as they are met, and keeps them in a few bytes each. */
#pragma once

#include "libanalyze/game/rules.h"

typedef struct Register Register;

/* What it stores is charged to the budget. */
Register *register_new(Budget *budget);
void register_free(Register *known);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Register, register_free)

uint32_t register_size(const Register *known);
/* NO_VERTEX if it has not been added. */
Vertex register_find(const Register *known, Position position);
/* Its number, old or new. */
Vertex register_add(Register *known, Position position);
/* Unpacks a position into `cells`. */
Position register_get(const Register *known, Vertex number, GArray *cells);
