#include "harness/stress/plan.h"

enum { OPENING_SIZES = 6, OPENING_ROUNDS = 2, SMALL_SIZES = 8 };

struct plan plan_default(const struct problem *problem, uint64_t seed)
{
    return (struct plan){.problem = problem,
                         .seed = seed,
                         .jobs = 1,
                         .shards = 1,
                         .sizes = problem->sizes,
                         .families = problem->families.items,
                         .family_count = problem->families.count};
}

static void add_boundary(struct plan *plan, wide_int size)
{
    const wide_int last = plan->boundary_count ? plan->boundaries[plan->boundary_count - 1]
                                               : (wide_int)plan->sizes.low + OPENING_SIZES - 1;
    if (last < size && size < plan->sizes.high)
        plan->boundaries[plan->boundary_count++] = (int64_t)size;
}

void plan_finish(struct plan *plan)
{
    plan->total_weight = 0;
    for (size_t i = 0; i < plan->family_count; i++)
        plan->total_weight += plan->families[i].weight;

    plan->boundary_count = 0;
    wide_int ten = 10;
    for (wide_int two = 8; two / 2 < plan->sizes.high; two *= 2) {
        if (ten < two) {
            add_boundary(plan, ten);
            add_boundary(plan, ten + 1);
            ten *= 10;
        }
        for (int offset = -1; offset <= 1; offset++)
            add_boundary(plan, two + offset);
    }
    add_boundary(plan, (wide_int)plan->sizes.high - 1);
}

struct plan plan_of_one(const struct plan *base, const struct family *family, int64_t size)
{
    struct plan plan = *base;
    plan.families = family;
    plan.family_count = 1;
    plan.sizes = (struct range){size, size};
    plan_finish(&plan);
    return plan;
}

int64_t plan_tier_floor(const struct plan *plan, enum tier tier)
{
    const struct range sizes = plan->sizes;
    const wide_int floors[TIERS] = {sizes.low, (wide_int)sizes.low + SMALL_SIZES,
                                    sizes.high - (sizes.high - sizes.low) / 4, sizes.high};
    return range_clamp(sizes, floors[tier]);
}

/* Deals the families out by weight, and returns how many cases this one has had before. */
static uint64_t deal_family(const struct plan *plan, uint64_t ordinal, struct request *request)
{
    uint64_t lot = ordinal % plan->total_weight;
    for (request->family = plan->families; lot >= request->family->weight; request->family++)
        lot -= request->family->weight;
    return ordinal / plan->total_weight * request->family->weight + lot;
}

/* By count most cases are small, as they are cheap. Under a time budget, skipping evens out the time.
 * Every lap has the same mix, but from a place of its own, so that no shard gets only one tier. */
static void draw_mixed(const struct plan *plan, uint64_t k, struct rng *rng, struct case_spec *spec)
{
    enum { LAP = 100, STRIDE = 37 };
    static const uint64_t per_lap[TIERS] = {85, 9, 3, 3};
    struct rng start = rng_stream(~plan->seed, k / LAP);
    uint64_t lot = (k % LAP * STRIDE + rng_below(&start, LAP)) % LAP;
    for (spec->tier = TIER_SMALL; lot >= per_lap[spec->tier]; spec->tier++)
        lot -= per_lap[spec->tier];
    struct range sizes = {plan_tier_floor(plan, spec->tier), plan->sizes.high};
    struct request *request = &spec->request;
    if (spec->tier == TIER_SMALL)
        sizes.high = range_clamp(sizes, (wide_int)sizes.low + SMALL_SIZES - 1);
    if (spec->tier != TIER_MEDIUM)
        request->size = rng_in(rng, sizes);
    else if (plan->boundary_count > 0 && rng_one_in(rng, 4))
        request->size = plan->boundaries[rng_below(rng, plan->boundary_count)];
    else
        request->size = rng_skewed(rng, sizes);
    const uint64_t turn = deal_family(plan, k / LAP * per_lap[spec->tier] + lot, request);
    if (spec->tier == TIER_MAXIMUM)
        request->sweep_position = 1 + turn + plan->seed % UINT32_MAX;
    request->is_exact = plan->sizes.low == plan->sizes.high || rng_one_in(rng, 3);
}

struct case_spec plan_case(const struct plan *plan, uint64_t k)
{
    struct rng rng = rng_stream(plan->seed, k);
    struct case_spec spec = {.request = {.family = &plan->families[k % plan->family_count],
                                         .seed = rng_next(&rng),
                                         .size = plan->sizes.high,
                                         .is_exact = true,
                                         .cap = plan->cap,
                                         .named = plan->named}};
    const uint64_t per_size = OPENING_ROUNDS * plan->family_count;
    const uint64_t small_end = per_size * (uint64_t)MIN(plan->sizes.high - plan->sizes.low, OPENING_SIZES);
    const uint64_t boundary_end = small_end + plan->boundary_count;
    if (k < small_end) {
        spec.stage = STAGE_SMALL;
        spec.request.size = plan->sizes.low + (int64_t)(k / per_size);
        spec.request.is_exact = k % per_size < plan->family_count;
    } else if (k < boundary_end) {
        spec.stage = STAGE_BOUNDARY;
        spec.request.size = plan->boundaries[k - small_end];
    } else if (k < boundary_end + plan->family_count) {
        spec.stage = STAGE_MAXIMUM;
    } else {
        spec.stage = STAGE_MIXED;
        draw_mixed(plan, k, &rng, &spec);
    }
    return spec;
}
