#include "harness/judge/problem/checker.h"

#include "harness/judge/problem/protocol.h"

#include <math.h>

/* A sloppy checker may take nonsense for 0, and now and then 0 is right. */
enum { MOST_NONSENSE_ACCEPTED = 100 };

/* One output that is being judged. */
struct hearing {
    struct testcase *testcase;
    enum start start;
    const GString *output;
    struct outcome *outcome;
    struct checker_record *record;
    struct error *error;
};

/* Here a checker that fails has simply not accepted. */
static bool accepts(const struct hearing *hearing, const GString *output, const GString *answer,
                    double points)
{
    struct error ignored;
    AUTO(judgement) judgement = protocol_check(hearing->testcase, hearing->start, output, answer, &ignored);
    return judgement.result == CHECK_YES && judgement.points >= points;
}

bool checker_check_record(const struct problem *problem, struct error *error)
{
    const struct checker_record *record = &problem->record->checker;
    if (record->has_rejected_nonsense || record->nonsense_accepted == 0)
        return true;
    const struct program *checker = g_ptr_array_index(problem->checkers, 0);
    const int code = problem->files->checker_convention == CONVENTION_KATTIS ? 43 : 1;
    return fail(error, "the checker %s accepts nonsense as an output; to reject one, it must exit with %d",
                checker->name, code);
}

/* After an output has earned `points`. Until the checker has rejected nonsense, its word counts for nothing.
 */
static bool test_checker(const struct hearing *hearing, const GString *answer, double points)
{
    struct checker_record *record = hearing->record;
    if (record->has_rejected_nonsense || text_is_blank(hearing->output) || points <= 0)
        return true;
    g_autoptr(GString) nothing = g_string_new(NULL);
    g_autoptr(GString) nonsense = g_string_new("?nonsense!\n");
    if (accepts(hearing, nonsense, answer, points))
        return ++record->nonsense_accepted < MOST_NONSENSE_ACCEPTED ||
               checker_check_record(hearing->testcase->problem, hearing->error);
    if (answer->len > 0 && !accepts(hearing, hearing->output, nothing, INFINITY))
        record->needs_answer = true;
    record->has_rejected_nonsense = true;
    return true;
}

static bool judge_with_answer(const struct hearing *hearing)
{
    struct testcase *testcase = hearing->testcase;
    const GString *answer = testcase->answer;
    AUTO(judgement)
    of_output = protocol_check(testcase, hearing->start, hearing->output, answer, hearing->error);
    testcase->broke_checker = of_output.result == CHECK_ERROR && testcase->answer_is_oracles &&
                              hearing->record->has_rejected_nonsense;
    if (of_output.result == CHECK_ERROR)
        return false;
    if (of_output.result == CHECK_YES && isinf(of_output.points))
        return test_checker(hearing, answer, INFINITY);
    if (testcase->problem->files->checker_convention == CONVENTION_KATTIS) {
        protocol_reject(hearing->outcome, "the checker rejects it",
                        &of_output.said); /* a package's answer need not be a valid output */
        return true;
    }

    /* The answer shows what can be earned, and whether the checker is simply broken: that too exits with 1.
     */
    AUTO(judgement) of_answer = protocol_check(testcase, hearing->start, answer, answer, hearing->error);
    if (of_answer.result == CHECK_NO) {
        error_set(hearing->error, "the checker %s rejects the oracle's own answer", of_answer.checker->name);
        problem_quote_errors(&of_answer.said, hearing->error);
    }
    if (of_answer.result != CHECK_YES)
        return false;
    if (of_output.result == CHECK_YES && of_output.points >= of_answer.points)
        return test_checker(hearing, answer, of_output.points);
    protocol_reject(hearing->outcome,
                    of_output.result == CHECK_NO ? "the checker rejects it"
                                                 : "the checker gives it less than the answer earns",
                    &of_output.said);
    return true;
}

/* The checker is given an empty answer. If it rejects the output then, but not with the output itself as the
 * answer, it needs one, and is not asked again without. */
static bool judge_alone(const struct hearing *hearing)
{
    struct testcase *testcase = hearing->testcase;
    g_autoptr(GString) nothing = g_string_new(NULL);
    struct error ignored;
    AUTO(judgement) alone = protocol_check(testcase, hearing->start, hearing->output, nothing, &ignored);
    if (alone.result == CHECK_YES && isinf(alone.points) && !text_is_blank(hearing->output)) {
        testcase->needs_no_answer = true;
        return test_checker(hearing, nothing, INFINITY);
    }
    if (alone.result == CHECK_YES)
        return true; /* an empty output may only have matched the empty answer */

    AUTO(judgement)
    with_own = protocol_check(testcase, hearing->start, hearing->output, hearing->output, &ignored);
    if (alone.result == CHECK_ERROR || with_own.result != CHECK_NO) {
        hearing->record->needs_answer = true;
        return true;
    }
    if (protocol_has_thrown(&with_own.said) && !hearing->record->has_rejected_nonsense) {
        problem_program_failed("checker", with_own.checker, &with_own.said, hearing->error);
        return false;
    }
    protocol_reject(hearing->outcome, "the checker rejects it", &with_own.said);
    return true;
}

bool checker_judge(struct testcase *testcase, enum start start, struct outcome *outcome, struct error *error)
{
    const struct problem *problem = testcase->problem;
    struct hearing hearing = {.testcase = testcase,
                              .start = start,
                              .output = outcome->output,
                              .outcome = outcome,
                              .record = &problem->record->checker,
                              .error = error};
    if (!testcase->has_answer)
        return problem->checkers->len == 0 || hearing.record->needs_answer || judge_alone(&hearing);

    g_autoptr(GString) tidied = NULL;
    if (testcase->answer_was_tidied) {
        tidied = g_string_new_len(outcome->output->str, (gssize)outcome->output->len);
        comparison_tidy(protocol_comparison(testcase), tidied);
        hearing.output = tidied;
    }
    if (problem->checkers->len > 0)
        return judge_with_answer(&hearing);
    comparison_judge(protocol_comparison(testcase), hearing.output, testcase->answer, outcome);
    return true;
}
