#include "harness/search/plan/plan.h"

static bool has_generator(const struct problem *problem)
{
    for (size_t i = 0; i < problem->families.count; i++)
        if (problem->families.items[i].program)
            return true;
    return false;
}

struct plan plan_default(const struct problem *problem, uint64_t seed)
{
    struct plan plan = {
        .problem = problem,
        .seed = seed,
        .jobs = 1,
        .shards = 1,
        .sizes = problem->sizes,
        .generator_cap = problem_generator_cap(problem),
        .families = problem->families.items,
        .family_count = problem->families.count,
    };
    if (has_generator(problem) && plan.generator_cap < INT64_MAX)
        plan.sizes = (struct range){MIN(plan.sizes.low, 1), MAX(plan.sizes.high, plan.generator_cap)};
    return plan;
}

/* Three inputs in a hundred sweep the places in turn. Which three must not change, as the bytes that `gen`
 * prints for a built-in problem are promised. */
static uint64_t sweep_position(uint64_t seed, uint64_t k)
{
    enum { LAP = 100, STRIDE = 37, SWEPT = 3 };
    struct rng start = rng_stream(~seed, k / LAP);
    const uint64_t lot = (k % LAP * STRIDE + rng_below(&start, LAP)) % LAP;
    return k == 0 || lot < LAP - SWEPT ? 0 : 1 + k / LAP * SWEPT + lot - (LAP - SWEPT) + seed % UINT32_MAX;
}

struct request plan_request(const struct plan *plan, const struct family *family, int64_t size, uint64_t k)
{
    struct rng rng = rng_stream(plan->seed, k);
    return (struct request){.family = family,
                            .seed = rng_next(&rng),
                            .size = family->program ? MIN(size, plan->generator_cap) : size,
                            .is_exact = true,
                            .cap = plan->cap,
                            .named = plan->named,
                            .sweep_position = family->sweep ? sweep_position(plan->seed, k) : 0};
}

size_t plan_leading_family(const struct plan *plan)
{
    for (size_t i = 0; i < plan->family_count; i++)
        if (family_heeds_size(&plan->families[i]))
            return i;
    return 0;
}

bool plan_tries(const struct plan *plan, const struct family *family, int64_t size)
{
    enum { LEAST_HACKED_SIZE = 16 };
    return !family->is_hack || plan->family_count == 1 || (size >= LEAST_HACKED_SIZE && !plan->is_brief);
}

const struct family *plan_ordinary_family(const struct plan *plan, uint64_t n)
{
    size_t at = n % plan->family_count;
    while (at > 0 && plan->families[at].is_hack)
        at /= 2;
    return &plan->families[at];
}
