/* Inputs that a validator checks, and that are drawn, measured and edited through formats drafted for it. A
 * draft is only a guess, so a text that it cannot read is an input all the same. */
#pragma once

#include "harness/judge/problem/testcase.h"

struct drafts {
    const GPtrArray *samples; /* borrowed */
    struct format *main;      /* from the samples; may be NULL */
    GPtrArray *others;        /* from texts that it could not read, the latest last */
    bool last_is_guessed;
};

void drafts_init(struct drafts *drafts, const GPtrArray *samples);
void drafts_free(struct drafts *drafts);

/* Sets the main draft, if one can be made. */
void drafts_probe(struct drafts *drafts, const struct problem *problem);

/* These are as in struct input_kind. */
enum check_result drafts_draw(const struct drafts *drafts, const struct request *request,
                              struct testcase *testcase, struct error *error);
int64_t drafts_size(const struct drafts *drafts, struct testcase *testcase);
struct choices drafts_choices(struct drafts *drafts, struct testcase *testcase, bool may_learn);
