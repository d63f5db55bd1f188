/* The encodings that draw.io wraps its XML in. */
#pragma once

#include "libanalyze/workshop/finding.h"

/* XML that may be percent-encoded, or in base64. */
GBytes *unwrapped_xml(const char *text, size_t length);
/* The XML of a page's text, which is deflated and in base64. For the rest, see `inflated`. */
GBytes *unpacked_page(const char *text, size_t *room, Finding *refusal);
