/* What a statement says about how programs are judged. */
#pragma once

#include "harness/inputs/statement/sentences.h"

/* Sets the title, the judge, the limits, and how outputs are compared. */
void judging_read(const struct page *page, const struct sentences *sentences, struct problem_facts *facts);
