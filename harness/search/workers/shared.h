/* What a search's parent and its worker processes share, in memory that all of them map. */
#pragma once

#include "harness/search/stress/result.h"
#include "harness/search/workers/supply.h"

#define NO_CASE UINT64_MAX

/* One worker's state. It outlives the worker, so that one that died in a variant can be started again at the
 * same case. */
struct worker_slot {
    _Alignas(128) struct direct_calls direct;
    _Atomic uint64_t k;           /* the case in hand, or NO_CASE */
    struct provenance provenance; /* of its input */
    _Atomic uint64_t cases;       /* these two are for the progress line */
    _Atomic int64_t size;
    bool is_finished;
    struct schedule schedule;
    struct skipped_cases skipped;
    struct pass_stats passed[MAX_SOLUTIONS];
};

struct search_shared {
    _Atomic uint64_t failed_at[MAX_SOLUTIONS]; /* the lowest failing case, or NO_CASE */
    _Atomic uint64_t harness_failed_at;
    struct tour tour;
    struct worker_slot slots[];
};

static inline void lower_case_number(_Atomic uint64_t *number, uint64_t k)
{
    uint64_t seen = *number;
    while (k < seen && !atomic_compare_exchange_weak(number, &seen, k))
        continue;
}
