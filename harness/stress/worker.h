/* What a search's parent and its worker processes share.
 *
 * A worker calls variants directly, which is what makes the loop fast. It notes in its desk which one it
 * is in, so if it crashes or stalls there, the parent knows whom to blame, and starts it again. */
#pragma once

#include "harness/stress/plan.h"
#include "harness/stress/result.h"

#include <stdatomic.h>

#define NO_CASE UINT64_MAX

enum { NOBODY = -1 };

struct desk {
    _Alignas(128) uint64_t next, end; /* the turns that it has claimed; turn t is case t * shards + shard */
    _Atomic uint64_t k;               /* the case in hand, */
    const struct family *family;      /* its family, */
    struct direct_calls direct;       /* and the variant that is running on it, or NOBODY */
    _Atomic uint64_t cases;
    _Atomic int64_t size;
    bool is_finished;
    struct skipped_cases skipped;
    double tier_seconds[TIERS];
    struct pass_stats coverage[MAX_SOLUTIONS];
};

/* In shared memory. */
struct office {
    _Alignas(128) _Atomic uint64_t next_turn;
    _Alignas(128) _Atomic uint64_t failed_at[MAX_SOLUTIONS]; /* the lowest failing case, or NO_CASE */
    _Atomic uint64_t broken_at;                              /* the lowest on which the harness failed */
    _Atomic uint64_t ceiling;                                /* the oracle is not asked about larger sizes */
    _Atomic uint64_t largest_answered;
    _Atomic uint64_t given_up; /* families, as bits */
    struct desk desks[];
};

struct assignment {
    const struct plan *plan;
    struct result *results;
    size_t count;
    double start; /* of the time budget */
    struct office *office;
    struct desk *desk;
    void *typed; /* in shared memory too, so that the input of a crash survives it */
    int journal;
};

/* Runs cases until the plan, the time or the solutions run out. */
void worker_run(const struct assignment *assignment);

void atomic_lower(_Atomic uint64_t *value, uint64_t bound);
