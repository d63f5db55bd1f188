/* The papers of a lesson, other than the cards. */
#pragma once

#include "formats/draw/page.h"
#include "libanalyze/workshop/coach.h"
#include "libanalyze/workshop/dealer.h"

/* The drawing sheet, the rules for children and a table's score sheet. */
GBytes *sheets_pdf(Paper paper);
/* The organiser's crib sheet. */
GBytes *crib_pdf(const Deal *deal, Paper paper);
/* For an entry of a ranked class. `picture` may be NULL. */
Scene *take_home_page(const Entry *entry, const Geometry *picture, const Advice *advice,
                      Paper paper);

/* Parts that these share. */
void draw_lettered_circles(Scene *scene, Box box);
void add_value_steps(Page *page);
