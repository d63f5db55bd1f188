/* One printed card. */
#pragma once

#include "formats/draw/board.h"
#include "formats/draw/stock.h"
#include "libanalyze/workshop/entry.h"

typedef struct {
    const Entry *entry;
    Graph *graph;       /* as printed */
    Geometry *geometry; /* as large as the card */
    Stock stock;
    unsigned page; /* from 1, once it is on a sheet */
} Card;

void card_free(Card *card);

/* The face never gives the value away. */
Scene *card_face(const Card *card);
