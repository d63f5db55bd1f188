/* Fills in the embedded web pages. */
#pragma once

#include <glib.h>

/* The embedded file formats/web/`name`, with each {{blank}} replaced. `blanks` lists names and
 * their markup in turn, and ends with NULL; any other blank names an embedded file to include. */
GBytes *template_fill(const char *name, const char *const *blanks);
