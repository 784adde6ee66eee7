/* What a search is to try. Case k is a pure function of the plan and k, so replays, parallel jobs and
 * shards all agree. A time budget may skip cases, but never renumbers them. */
#pragma once

#include "harness/problem/problem.h"

/* The stages come in this order. The last is endless, and mixes four tiers of size. */
enum stage { STAGE_SMALL, STAGE_BOUNDARY, STAGE_MAXIMUM, STAGE_MIXED };
enum tier { TIER_SMALL, TIER_MEDIUM, TIER_LARGE, TIER_MAXIMUM, TIERS };

struct plan {
    const struct problem *problem;
    uint64_t seed;
    uint64_t cases; /* in the whole run, before it is cut into shards; 0 for no bound */
    double seconds; /* 0 for no bound */
    unsigned jobs;
    unsigned shard, shards; /* this run takes case k if k % shards == shard */
    struct range sizes;
    int64_t cap; /* from --max-size, or 0 */
    const struct named_sizes *named;
    const struct family *families; /* all the problem's, or one of them */
    size_t family_count;
    bool is_exhaustive;

    /* Derived by plan_finish(): */
    int64_t boundaries[256]; /* sizes at which bugs like to begin, ascending */
    size_t boundary_count;
    unsigned total_weight;
};

struct case_spec {
    struct request request;
    enum stage stage;
    enum tier tier;
};

/* An unbounded plan for one job, over all the families and sizes. Change it, then call plan_finish(). */
struct plan plan_default(const struct problem *problem, uint64_t seed);
void plan_finish(struct plan *plan);

/* A finished plan like `base`, in which every case has that family and exactly that size. */
struct plan plan_of_one(const struct plan *base, const struct family *family, int64_t size);

struct case_spec plan_case(const struct plan *plan, uint64_t k);

/* The least size in a tier. */
int64_t plan_tier_floor(const struct plan *plan, enum tier tier);
