/* Runs a census: counted by workers, or stored card by card. */
#pragma once

#include "cmd/line/call.h"
#include "libanalyze/graph/census.h"

/* These add to `by_value`. */
bool count_census(const Call *call, Census census, uint64_t *by_value, GError **error);
bool save_census(const Call *call, Census census, uint64_t *by_value, uint64_t *added,
                 GError **error);
