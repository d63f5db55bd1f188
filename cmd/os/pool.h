/* Long-lived worker processes. A job that crashes, runs out of memory or overruns its time costs
 * only its own reply, and replies come back in the order of the requests, however many workers
 * there are. Workers are forked, so they see the parent's memory as it was when the pool was made.
 * No pool may run once a thread has been started. */
#pragma once

#include "libanalyze/pack.h"

typedef struct {
    /* Runs in a worker. Returns false if that process is not fit for another job. */
    bool (*work)(Unpacker *request, GByteArray *reply, void *context);
    /* Runs in the parent. `reply` is NULL if the worker died. */
    void (*done)(void *task, Unpacker *reply, void *context);
    void *context;
    unsigned workers;
    unsigned backlog; /* how many jobs may wait for each worker: many if they are tiny */
} PoolPlan;

typedef struct Pool Pool;

Pool *pool_new(PoolPlan plan);
/* `seconds` of processor time are allowed; 0 for no limit. `task` is handed back to `done`. */
void pool_submit(Pool *pool, const GByteArray *request, unsigned seconds, void *task);
/* A request that is only a number. */
void pool_submit_number(Pool *pool, uint64_t number, unsigned seconds, void *task);
/* Waits for every job so far. */
void pool_drain(Pool *pool);
/* Drains the pool, ends its workers and frees it. */
void pool_finish(Pool *pool);
