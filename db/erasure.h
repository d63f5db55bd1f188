/* Erases cards, and all that was made of them. Once the catalog is closed, the file has no trace.
 */
#pragma once

#include "db/catalog.h"
#include "libanalyze/workshop/erasure.h"

/* With its earlier attempts, unless it is one of them and the child still has a card. */
void erase_card(Catalog *catalog, int64_t card, Erasure *erasure);
/* Its own cards, and the rounds that were played with them alone. Its guests stay. */
void erase_workshop(Catalog *catalog, const char *name, Erasure *erasure);
/* Erases the workshops that are left empty, and lists what stays and may name one of the children.
 */
void erasure_finish(Catalog *catalog, Erasure *erasure);
