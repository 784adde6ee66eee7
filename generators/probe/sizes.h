/* Learns how far the counts may go, by drawing inputs of those sizes. */
#pragma once

#include "generators/probe/prober.h"

/* Widens the bounds of the counts, and of the numbers that stand alone, which a sample may have held back. No
 * count goes far past `most`. */
void probe_sizes(struct prober *prober, struct part *draft, int64_t most);

/* How far the most cramped count goes, as a share of `enough`. */
double room_to_grow(struct part *draft, int64_t enough);

/* Adds the limits that counts share, as on a sum over test cases or on the cells of a grid. */
void probe_shared_limits(struct prober *prober, struct part *draft);

enum { MOST_PROBED_COUNT = 2000001 };
