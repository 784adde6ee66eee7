#include "harness/stress/time_budget.h"

#include <math.h>

/* The opening stages are dropped once they have had this much of the budget. */
static const double stage_share[] = {[STAGE_SMALL] = 0.35, [STAGE_BOUNDARY] = 0.55};

/* How the rest is divided. The maximum gets most, as only there does every position exist. */
static const double tier_share[TIERS] = {0.25, 0.2, 0.15, 0.4};

bool pace_allows_size(const struct assignment *assignment, int64_t size)
{
    return (uint64_t)size <= assignment->office->ceiling;
}

/* With no format, the ceiling is in bytes, and only the finished input can be held against it. */
static bool allows_request(const struct assignment *assignment, int64_t size)
{
    return !assignment->plan->problem->format || pace_allows_size(assignment, size);
}

static bool tier_is_ahead(const struct assignment *assignment, enum tier tier)
{
    const double *seconds = assignment->desk->tier_seconds;
    const double slack = 0.02;
    for (enum tier other = 0; other < TIERS; other++)
        if (seconds[tier] / tier_share[tier] > seconds[other] / tier_share[other] + slack &&
            allows_request(assignment, plan_tier_floor(assignment->plan, other)))
            return true;
    return false;
}

static bool nothing_is_left(const struct assignment *assignment, uint64_t given_up)
{
    const struct plan *plan = assignment->plan;
    return (size_t)__builtin_popcountll(given_up) >= plan->family_count ||
           !allows_request(assignment, plan->sizes.low);
}

enum pace pace_decide(const struct assignment *assignment, const struct case_spec *spec, double now)
{
    const struct plan *plan = assignment->plan;
    const double used = plan->seconds > 0 ? (now - assignment->start) / plan->seconds : 0;
    const uint64_t given_up = assignment->office->given_up;
    if (spec->stage == STAGE_MIXED && used >= 1)
        return PACE_STOP;
    if ((given_up & problem_family_bit(plan->problem, spec->request.family)) ||
        !allows_request(assignment, spec->request.size))
        return nothing_is_left(assignment, given_up) ? PACE_STOP : PACE_SKIP;
    if (spec->stage == STAGE_MIXED)
        return plan->seconds > 0 && tier_is_ahead(assignment, spec->tier) ? PACE_SKIP : PACE_RUN;
    return spec->stage != STAGE_MAXIMUM && used > stage_share[spec->stage] ? PACE_SKIP : PACE_RUN;
}

void pace_oracle_answered(const struct assignment *assignment, int64_t size)
{
    _Atomic uint64_t *largest = &assignment->office->largest_answered;
    uint64_t seen = *largest;
    while (seen < (uint64_t)size && !atomic_compare_exchange_weak(largest, &seen, (uint64_t)size))
        continue;
}

void pace_oracle_gave_up(const struct assignment *assignment, const struct request *request, int64_t size)
{
    const struct plan *plan = assignment->plan;
    struct office *office = assignment->office;
    assignment->desk->skipped.unanswered++;
    /* At the very least size, it must be the family's values that the oracle cannot bear. */
    if (request && plan->problem->format && MIN(size, request->size) <= plan->sizes.low) {
        office->given_up |= problem_family_bit(plan->problem, request->family);
        return;
    }
    const double answered = (double)MAX(office->largest_answered, 1);
    const double failed = (double)size;
    const double ceiling = answered >= failed      ? failed * 0.75
                           : failed > 4 * answered ? sqrt(answered * failed)
                                                   : answered;
    atomic_lower(&office->ceiling, (uint64_t)ceiling);
}
