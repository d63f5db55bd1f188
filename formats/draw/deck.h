/* Puts cards on sheets, with shared cut lines and a ruler to check the scale. */
#pragma once

#include "formats/draw/card.h"

/* `cards` holds Card pointers, those of one size together. Sets each one's page. */
GBytes *deck_pdf(const GPtrArray *cards, Paper paper, const char *title);
