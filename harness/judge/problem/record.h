/* What a run has learnt of the problem's oracle and checker. It lies in memory that the run's processes
 * share: what two of them record at the same moment can at worst cost one more question. */
#pragma once

#include "harness/judge/oracle/digits.h"
#include "harness/judge/oracle/reach.h"

struct oracle_record {
    struct reach reach;
    _Atomic uint64_t answers, blank_answers;
    _Atomic uint64_t crashes; /* on inputs that were drawn from the validator */
    _Atomic int64_t max_size; /* above which it is known not to be believed; 0 if there is none */
    _Atomic bool was_surveyed;
    struct digits_record digits;

    /* The smallest input that was past its range, and how that showed; "" if none was. */
    _Atomic int64_t end_size;
    char end_cause[400];
};

struct checker_record {
    _Atomic bool has_rejected_nonsense, needs_answer;
    _Atomic int nonsense_accepted;
};

struct record {
    struct oracle_record oracle;
    struct checker_record checker;
    _Atomic bool validator_has_hung; /* on a draw, which was then refused */
};
