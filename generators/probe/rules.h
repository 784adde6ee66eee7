/* Learns the rules that a validator insists on: distinct, sorted, a tree, one number below another. */
#pragma once

#include "generators/probe/prober.h"

/* Takes a draft with bounds, and returns a copy with the rules. `texts` are the samples that were sighted. */
struct part *probe_rules(struct prober *prober, struct part *draft, const GPtrArray *texts);
