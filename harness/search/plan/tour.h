/* The tour takes each family to the largest size once.
 *
 * There may not be time for all. So each is first probed at a sixteenth of that size, and those on which the
 * solution was slowest go first. A plan that counts cases has no probes, and takes the families in order. */
#pragma once

#include "harness/search/plan/plan.h"

#include <stdatomic.h>

/* Workers may share one. */
struct tour {
    struct tour_stop {
        _Atomic int state;
        double urgency; /* after a probe, the share of the time limit that the largest size may take */
    } stops[MAX_FAMILIES];
    _Atomic double probing_seconds; /* since a family last went to the largest size */
};

void tour_init(struct tour *tour, const struct plan *plan);

/* Takes the most urgent family, and says at which size to run it. Returns false if there is none to take. */
bool tour_claim(struct tour *tour, const struct plan *plan, size_t *family, int64_t *size);

/* Ends a probe that took `seconds` in all, and the solution that share of its time limit. Any other claim
 * needs no ending. */
void tour_note_time(struct tour *tour, size_t family, double seconds, double time_share);

bool tour_is_open(const struct tour *tour, const struct plan *plan);

/* Whether the broadest family has been taken. That is the least that a search does. */
bool tour_has_begun(const struct tour *tour, const struct plan *plan);

family_set tour_left_out(const struct tour *tour, const struct plan *plan);
