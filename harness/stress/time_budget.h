/* Which cases to skip: those that would starve small ones of time, and those too large for the oracle. */
#pragma once

#include "harness/stress/worker.h"

enum pace { PACE_RUN, PACE_SKIP, PACE_STOP };

enum pace pace_decide(const struct assignment *assignment, const struct case_spec *spec, double now);

bool pace_allows_size(const struct assignment *assignment, int64_t size);
void pace_oracle_answered(const struct assignment *assignment, int64_t size);
void pace_oracle_gave_up(const struct assignment *assignment, const struct request *request, int64_t size);
