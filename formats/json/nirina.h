/* The JSON of the Nirina974 editor. It has no titles or labels; ours go in keys that it ignores. */
#pragma once

#include "formats/read/reading.h"
#include "formats/write/export.h"

bool nirina_recognise(const char *text, size_t length);
void nirina_read(Reading *reading);
/* One graph, with a geometry. */
GBytes *nirina_write(const Export *exports, size_t count);
