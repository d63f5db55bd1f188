/* Scenes to bytes. */
#pragma once

#include "formats/draw/scene.h"

typedef struct Pdf Pdf;

Pdf *pdf_new(const char *title);
/* Adds a page of the scene's size, and frees the scene. */
void pdf_add_page(Pdf *pdf, Scene *page);
/* Frees the document. */
GBytes *pdf_finish(Pdf *pdf);

GBytes *render_png(const Scene *scene);

/* An <svg> element with real text, for a web page; or a whole file. */
void render_svg(GString *out, const Scene *scene, const char *description);
GBytes *render_svg_file(const Scene *scene, const char *description);
