#include "harness/judge/problem/judge.h"

#include "harness/judge/oracle/oracle.h"
#include "harness/judge/problem/checker.h"
#include "harness/judge/problem/interactor.h"
#include "harness/judge/problem/protocol.h"

void judge_start_plainly(const GPtrArray *programs)
{
    for (size_t i = 0; i < programs->len; i++) {
        struct program *program = g_ptr_array_index(programs, i);
        program->can_start_warm = false;
    }
}

static enum check_result validate(struct testcase *testcase, bool confirms_refusal, struct patience *patience,
                                  struct error *error)
{
    const struct problem *problem = testcase->problem;
    const char *broken =
        problem->inputs->broken_guarantee ? problem->inputs->broken_guarantee(testcase) : NULL;
    if (broken) {
        error_set(error, "%s", broken);
        return CHECK_NO;
    }
    const enum check_result warm = protocol_validate(testcase, START_WARM, patience, error);
    if (warm == CHECK_YES || (warm == CHECK_NO && !confirms_refusal))
        return warm;
    const enum check_result plain = protocol_validate(testcase, START_PLAIN, patience, error);
    if (plain != warm)
        judge_start_plainly(problem->validators);
    return plain;
}

enum check_result judge_validate(struct testcase *testcase, struct error *error)
{
    return validate(testcase, true, NULL, error);
}

/* Validators that got through the samples work, so an input on which one does not finish is just refused. */
static enum check_result screen(struct testcase *testcase, bool confirms_refusal, struct error *error)
{
    static const double least_seconds = 4, bytes_per_second = 300000;
    const struct problem *problem = testcase->problem;
    if (problem->validators->len == 0 || test_files_count(&problem->samples) == 0)
        return validate(testcase, confirms_refusal, NULL, error);
    struct patience patience = {.seconds =
                                    least_seconds + (double)testcase_text(testcase)->len / bytes_per_second};
    const enum check_result valid = validate(testcase, confirms_refusal, &patience, error);
    if (patience.has_run_out)
        problem->record->validator_has_hung = true;
    return valid;
}

enum check_result judge_screen(struct testcase *testcase, struct error *error)
{
    return screen(testcase, false, error);
}

enum check_result judge_screen_twice(struct testcase *testcase, struct error *error)
{
    return screen(testcase, true, error);
}

enum check_result judge_confirm_validity(struct testcase *testcase, struct error *error)
{
    const enum check_result plain = protocol_validate(testcase, START_PLAIN, NULL, error);
    if (plain == CHECK_NO)
        judge_start_plainly(testcase->problem->validators);
    return plain;
}

enum check_result judge_answer(struct testcase *testcase, struct error *error)
{
    const enum reply reply = oracle_insist(testcase, error);
    if (reply == REPLY_ANSWER)
        return CHECK_YES;
    return reply == REPLY_NONE ? CHECK_NO : CHECK_ERROR;
}

bool judge_output_from(struct testcase *testcase, enum start start, struct outcome *outcome,
                       struct error *error)
{
    if (outcome->verdict != VERDICT_AC || checker_judge(testcase, start, outcome, error))
        return true;
    if (start == START_PLAIN)
        return false;

    /* The checker failed, or rejected the oracle's own answer. Either may have come of a warm start. */
    bool has_changed;
    judge_start_plainly(testcase->problem->checkers);
    outcome_set(outcome, VERDICT_AC, "%s", "");
    if (!oracle_confirm(testcase, &has_changed, error))
        return false;
    return judge_output_from(testcase, START_PLAIN, outcome, error);
}

bool judge_output(struct testcase *testcase, struct outcome *outcome, struct error *error)
{
    return judge_output_from(testcase, START_PLAIN, outcome, error);
}

/* The checker's output is what the interactor reports of the solution. With no stored answer, its answer is
 * what the interactor reports of the reference. */
static bool check_report(struct testcase *testcase, enum start start, struct outcome *report,
                         struct error *error)
{
    if (testcase->has_answer || !testcase->problem->reference) {
        const bool ok = judge_output_from(testcase, start, report, error);
        testcase->needs_no_answer |= text_is_blank(report->output);
        return ok;
    }
    AUTO(outcome) outcome = outcome_new();
    const enum check_result heard =
        interactor_hear_reference(testcase, start, &outcome, testcase->answer, error);
    testcase->has_answer = testcase->needs_no_answer = heard == CHECK_YES;
    const bool ok = heard != CHECK_ERROR && judge_output_from(testcase, start, report, error);
    testcase->has_answer = false;
    return ok;
}

static bool judge_conversation(struct testcase *testcase, struct program *solution, enum start start,
                               struct limits limits, struct outcome *outcome, struct error *error)
{
    AUTO(outcome) report = outcome_new();
    if (!interactor_run(testcase, solution, start, limits, outcome, report.output, error))
        return false;
    if (testcase->problem->checkers->len == 0) {
        testcase->needs_no_answer = true;
    } else if (outcome->verdict == VERDICT_AC) {
        if (!check_report(testcase, start, &report, error))
            return false;
        outcome_set(outcome, report.verdict, "%s", report.message);
    }

    /* A failure is run again to confirm it, and that run is to leave a transcript. */
    solution->is_overheard |= outcome->verdict != VERDICT_AC;
    return true;
}

bool judge_run(struct testcase *testcase, struct program *solution, enum start start, struct limits limits,
               struct outcome *outcome, struct error *error)
{
    if (testcase->problem->interactor)
        return judge_conversation(testcase, solution, start, limits, outcome, error);
    const struct job job = {.limits = limits, .input = testcase_text(testcase)};
    return program_run(solution, start, job, outcome, error) &&
           judge_output_from(testcase, start, outcome, error);
}
