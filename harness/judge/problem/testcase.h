/* One input, in whichever forms have been asked for: typed, as values, and as text.
 *
 * A form is made from the others only on demand, and its memory is used again for the next input. So a
 * built-in case goes from generator to solvers with no text and no allocation. */
#pragma once

#include "harness/judge/problem/problem.h"

enum form { FORM_TYPED = 1 << 0, FORM_VALUES = 1 << 1, FORM_TEXT = 1 << 2 };

struct testcase {
    const struct problem *problem;
    unsigned forms; /* those that are up to date */
    void *typed;
    struct values values;
    GString *text;
    int64_t size;                   /* -1 until it has been measured */
    const struct test_group *group; /* of a stored test that belongs to one; or NULL */

    bool has_answer;
    GString *answer;
    bool answer_is_oracles; /* and not from a file */
    bool answer_is_warm;    /* the oracle had started warm */
    bool answer_was_tidied; /* its file was normalised on reading, as an output then must be */

    bool needs_no_answer;  /* a checker or an interactor has judged without one */
    bool broke_checker;    /* which failed with the oracle's answer, though it has worked on other inputs */
    bool has_typed_answer; /* a built-in oracle's, as its variants return it: */
    int typed_answer;
};

void testcase_init(struct testcase *testcase, const struct problem *problem);
void testcase_free(struct testcase *testcase);

/* Call after writing one form. The others, and the answer, are forgotten. */
void testcase_changed(struct testcase *testcase, enum form form);

const void *testcase_typed(struct testcase *testcase);
const struct values *testcase_values(struct testcase *testcase);
const GString *testcase_text(struct testcase *testcase);

/* As the problem's kind of input measures it. */
int64_t testcase_size(struct testcase *testcase);

/* Reads text as an input of the problem. With a format, programs then get its canonical form. */
bool testcase_parse(struct testcase *testcase, const char *label, const GString *text, struct error *error);

void testcase_copy(struct testcase *to, struct testcase *from);

/* Whether an output that passed was judged, and not just produced. */
static inline bool testcase_is_checked(const struct testcase *testcase)
{
    return testcase->has_answer || testcase->needs_no_answer;
}
