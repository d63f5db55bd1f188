/* The part of a migration that SQL cannot do. */
#pragma once

#include "db/sql.h"

/* For format 4. It uses only what is stored, so that two copies of a catalog agree. */
void derive_identities(Catalog *catalog);
