/* The worker's side of a pool, and the frames that the two sides exchange. */
#pragma once

#include "cmd/os/pool.h"

#include <sys/types.h>

typedef struct {
    uint32_t size; /* of what follows */
    uint32_t note; /* a request's seconds; or whether the worker that replies will go on */
} Frame;

/* Forks a worker that serves the returned socket. */
int worker_start(const PoolPlan *plan, pid_t *process);
