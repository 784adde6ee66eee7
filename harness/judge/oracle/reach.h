/* Which inputs the oracle can answer in time, learnt from those on which it was slow.
 *
 * An input is measured along several axes, such as its size and its largest number. A slow one is put down to
 * the axes along which it goes further than any quick one did, and counts only against inputs that go as far
 * along those. So a large k does not speak against a large n, and a fast oracle is asked about everything. If
 * no axis explains it, it counts against its own family, and against all once a second family has been slow.
 * A hack counts only against other hacks, and likewise only with a second.
 */
#pragma once

#include "harness/judge/problem/family.h"

#include <stdatomic.h>

enum { HEADING_AXES = 4, MOST_SLOW_INPUTS = 128 };

enum axis {
    AXIS_SIZE,
    AXIS_LINES,
    AXIS_WORDS,
    AXIS_LONGEST_WORD, /* that is no number */
    AXIS_LARGEST_NUMBER,
    AXIS_HEADING, /* the first numbers, where the counts usually are */
    AXES = AXIS_HEADING + HEADING_AXES,
};

struct extent {
    double along[AXES];
};

struct extent extent_of(const GString *text, int64_t size);

/* Zero-initialise it. */
struct reach {
    struct extent quick, answered; /* the furthest along each axis */
    double start_up_seconds;       /* the least that an answer took; 0 until there has been one */
    struct slow_input {
        struct extent extent;
        const struct family *family;
        bool was_answered;
        _Atomic double seconds; /* beyond the start-up; 0 once it has been disproved */
    } slow[MOST_SLOW_INPUTS];
    _Atomic size_t slow_count; /* ever; the oldest give way */
};

/* In these, `family` may be NULL. */

void reach_record_answer(struct reach *reach, const struct extent *extent, const struct family *family,
                         double seconds);

/* An answer would have taken at least `seconds`, which is INFINITY if the input is past the oracle's range.
 */
void reach_record_giving_up(struct reach *reach, const struct extent *extent, const struct family *family,
                            double seconds);

/* Whether nothing foretells that the answer will take longer than `seconds`, beyond the start-up. */
bool reach_allows(const struct reach *reach, const struct extent *extent, const struct family *family,
                  double seconds);
