#include "harness/search/plan/tour.h"

#include <float.h>
#include <math.h>

enum { STOP_DONE, STOP_TO_PROBE, STOP_BEING_PROBED, STOP_READY };

enum {
    PROBE_DIVISOR = 16,
    LEAST_PROBED_SIZE = 256, /* below this, the largest size costs little more than a probe */
};

/* A family whose probe foretells more of the limit than this goes before the other probes. */
static const double suspect_share = 0.5;

/* After probes in a row for this share of the budget, the slowest so far goes on: time may run out before the
 * last probe. */
static const double probing_share = 0.1;

static double first_urgency(const struct plan *plan, size_t index)
{
    const struct family *family = &plan->families[index];
    if (index == plan_leading_family(plan))
        return INFINITY;
    if (family->program)
        return DBL_MAX;
    return family->is_hack && !plan_is_counted(plan) ? suspect_share : 0.99 * suspect_share;
}

void tour_init(struct tour *tour, const struct plan *plan)
{
    const bool has_probes = !plan_is_counted(plan) && !plan->is_brief &&
                            plan->sizes.high >= MAX(LEAST_PROBED_SIZE, 2 * (wide_int)plan->sizes.low);
    tour->probing_seconds = 0;
    for (size_t i = 0; i < plan->family_count; i++) {
        struct tour_stop *stop = &tour->stops[i];
        const bool is_ours = plan_is_counted(plan) || i % plan->shards == plan->shard;
        stop->urgency = first_urgency(plan, i);
        stop->state = has_probes && stop->urgency <= suspect_share ? STOP_TO_PROBE : STOP_READY;
        if (!is_ours || plan->is_exhaustive || !plan_tries(plan, &plan->families[i], plan->sizes.high))
            stop->state = STOP_DONE;
    }
}

static bool can_be_claimed(int state)
{
    return state == STOP_TO_PROBE || state == STOP_READY;
}

static double urgency_now(const struct tour *tour, const struct plan *plan, size_t family)
{
    const struct tour_stop *stop = &tour->stops[family];
    const bool gives_way =
        stop->state == STOP_TO_PROBE && tour->probing_seconds > probing_share * plan->seconds;
    return gives_way ? stop->urgency - 1 : stop->urgency;
}

/* Or the number of families, if none can be claimed. */
static size_t most_urgent(const struct tour *tour, const struct plan *plan)
{
    size_t best = plan->family_count;
    for (size_t i = 0; i < plan->family_count; i++)
        if (can_be_claimed(tour->stops[i].state) &&
            (best == plan->family_count || urgency_now(tour, plan, i) > urgency_now(tour, plan, best)))
            best = i;
    return best;
}

bool tour_claim(struct tour *tour, const struct plan *plan, size_t *family, int64_t *size)
{
    while ((*family = most_urgent(tour, plan)) < plan->family_count) {
        int state = tour->stops[*family].state;
        const bool is_probe = state == STOP_TO_PROBE;
        *size = is_probe ? range_clamp(plan->sizes, plan->sizes.high / PROBE_DIVISOR) : plan->sizes.high;
        if (can_be_claimed(state) &&
            atomic_compare_exchange_strong(&tour->stops[*family].state, &state,
                                           is_probe ? STOP_BEING_PROBED : STOP_DONE)) {
            if (!is_probe)
                tour->probing_seconds = 0;
            return true;
        }
    }
    return false;
}

void tour_note_time(struct tour *tour, size_t family, double seconds, double time_share)
{
    struct tour_stop *stop = &tour->stops[family];
    if (stop->state != STOP_BEING_PROBED)
        return;
    /* += would need libatomic. A sum that another job overwrites only lets the probing go on a little. */
    tour->probing_seconds = tour->probing_seconds + seconds;
    stop->urgency = time_share * PROBE_DIVISOR;
    stop->state = STOP_READY;
}

bool tour_is_open(const struct tour *tour, const struct plan *plan)
{
    return most_urgent(tour, plan) < plan->family_count;
}

bool tour_has_begun(const struct tour *tour, const struct plan *plan)
{
    return tour->stops[plan_leading_family(plan)].state == STOP_DONE;
}

family_set tour_left_out(const struct tour *tour, const struct plan *plan)
{
    family_set left_out = 0;
    for (size_t i = 0; i < plan->family_count; i++)
        if (tour->stops[i].state != STOP_DONE)
            left_out |= problem_family_bit(plan->problem, &plan->families[i]);
    return left_out;
}
