/* Learns the letters and the length of a word, a line of text or a big integer. */
#pragma once

#include "generators/probe/prober.h"

/* What the validator does not check is left unset. The field is among the sightings. */
void probe_word(struct prober *prober, struct part *field, const GArray *sightings);

/* How many digits the number may have; 0 if there is no end to them. */
int64_t probe_most_digits(struct prober *prober, const struct sighting *number);
