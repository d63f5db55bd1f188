/* The worker's side of a pool, and the frames that the two sides exchange. */
#pragma once

#include "libanalyze/machine.h"

#include <sys/types.h>

typedef struct {
    uint64_t item;
    uint32_t size;    /* of the request or the reply that follows */
    uint32_t is_last; /* the worker that replies will not go on */
} Frame;

/* Forks a worker that serves the returned socket; -1 if it cannot. */
int worker_start(const Batch *batch, pid_t *process);
