/* The page on which children draw and play: one file that needs no network. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* `cards` holds Card pointers. `french` is the compiled catalog, since the page has both languages.
 */
GBytes *page_html(const GPtrArray *cards, bool plays_first);
