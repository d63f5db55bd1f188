/* What the fuzzer runs, and what the unit tests replay on the cases that it kept. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Reads the bytes as a file, as a ZIP and as a stored graph. Aborts unless every graph that is
 * read comes back the same from each format that can be written. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
