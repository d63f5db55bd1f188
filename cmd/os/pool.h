/* The `map` of a machine that can fork. It must not run once a thread has been started. */
#pragma once

#include "libanalyze/machine.h"

bool map_in_workers(const Machine *machine, const Batch *batch);
