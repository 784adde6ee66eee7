/* A worker process of a search: it takes one case after another, and runs every solution on each. */
#pragma once

#include "harness/search/workers/shared.h"

struct worker_args {
    const struct plan *plan;
    struct result *results;
    size_t count;
    struct search_shared *shared;
    struct worker_slot *slot;
    struct kept *kept; /* each worker has a copy, being a process of its own */
    void *typed;       /* in shared memory too, so that the input of a crash survives it */
    int journal;
};

/* Runs cases until the plan, the time or the solutions run out. */
void worker_run(const struct worker_args *args);
