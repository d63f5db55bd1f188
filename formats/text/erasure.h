/* What `remove` did, for people. */
#pragma once

#include "formats/text/terminal.h"
#include "libanalyze/workshop/erasure.h"

void say_erasure(Text *out, const Erasure *erasure);
