/* The class list: paper drawings typed one a line, as in "Renard (Le pont): A>B,C B>C". */
#pragma once

#include "formats/read/reading.h"

/* Whether any line is a good entry. */
bool list_recognise(const char *text, size_t length);
void list_read(Reading *reading);
