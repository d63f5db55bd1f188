/* Says what a file seems to be when it is not a graph, so that the cure can be named. */
#pragma once

#include "libanalyze/workshop/finding.h"

/* By the signature of a well-known binary format. Returns false if there is none. */
bool guess_from_signature(GBytes *bytes, Finding *reason);
/* For text that no reader recognises. */
Finding guess_from_text(const char *text, size_t length);
