/* Learns what each field may be, by changing it in the samples and leaving all else as it is. */
#pragma once

#include "generators/probe/prober.h"

/* Takes a draft with types and no bounds. A count cannot change alone, and is left with the bounds that the
 * samples show. Where the validator sets no bound, the draft stays near the samples. */
void probe_fields(struct prober *prober, struct part *draft, const GArray *sightings);
