/* Fits a text shape into its box, with Pango. Pango starts a thread: do not fork after this. */
#pragma once

#include "formats/draw/scene.h"

#include <pango/pangocairo.h>

#define FONT_FAMILIES "Lato, DejaVu Sans, sans-serif"
/* Pango rounds to its own units, so layouts are made this many times larger than millimetres. */
#define TYPESET_SCALE 20.0

typedef struct {
    PangoLayout *layout; /* as wide as the box */
    double size, top;    /* the size that fitted, and where the layout starts; in millimetres */
} Typeset;

Typeset typeset(const Shape *text);
/* The height that the text takes once it is fitted, in millimetres. */
double typeset_height(const Shape *text);
void typeset_clear(Typeset *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typeset, typeset_clear)
