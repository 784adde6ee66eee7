#include "harness/problem/judge.h"

#include "harness/problem/protocol.h"

void judge_start_plainly(const GPtrArray *programs)
{
    for (size_t i = 0; i < programs->len; i++) {
        struct program *program = g_ptr_array_index(programs, i);
        program->can_start_warm = false;
    }
}

static enum check_result validate(struct testcase *testcase, bool confirms_refusal, struct error *error)
{
    const struct problem *problem = testcase->problem;
    const char *broken =
        problem->inputs->broken_guarantee ? problem->inputs->broken_guarantee(testcase) : NULL;
    if (broken) {
        error_set(error, "%s", broken);
        return CHECK_NO;
    }
    const enum check_result warm = protocol_validate(testcase, START_WARM, error);
    if (warm == CHECK_YES || (warm == CHECK_NO && !confirms_refusal))
        return warm;
    const enum check_result plain = protocol_validate(testcase, START_PLAIN, error);
    if (plain != warm)
        judge_start_plainly(problem->validators);
    return plain;
}

enum check_result judge_validate(struct testcase *testcase, struct error *error)
{
    return validate(testcase, true, error);
}

enum check_result judge_screen(struct testcase *testcase, struct error *error)
{
    return validate(testcase, false, error);
}

enum check_result judge_confirm_validity(struct testcase *testcase, struct error *error)
{
    const enum check_result plain = protocol_validate(testcase, START_PLAIN, error);
    if (plain != CHECK_NO)
        return plain;
    /* An input that both starts reject was given by the user, who has been told so. */
    if (protocol_validate(testcase, START_WARM, error) == CHECK_NO)
        return CHECK_YES;
    judge_start_plainly(testcase->problem->validators);
    return CHECK_NO;
}

static void ask_builtin_oracle(struct testcase *testcase)
{
    testcase->typed_answer = testcase->problem->builtin->oracle(testcase_typed(testcase));
    g_string_truncate(testcase->answer, 0);
    text_add_integer(testcase->answer, testcase->typed_answer);
    g_string_append_c(testcase->answer, '\n');
    testcase->has_typed_answer = true;
    testcase->has_answer = true;
}

static enum check_result ask_oracle(struct testcase *testcase, enum start start, double seconds,
                                    struct oracle_run *run, struct error *error)
{
    struct program *oracle = testcase->problem->oracle;
    struct job job = {.input = testcase_text(testcase), .limits = oracle->limits};
    if (seconds > 0)
        job.limits.seconds = MIN(seconds, job.limits.seconds);
    AUTO(outcome) outcome = outcome_new();
    *run = (struct oracle_run){0};
    if (!program_run(oracle, start, job, &outcome, error))
        return CHECK_ERROR;
    run->cpu_seconds = outcome.cpu_seconds;
    if (outcome.verdict == VERDICT_TLE || outcome.verdict == VERDICT_MLE) {
        error_set(error, "the oracle %s could not answer: it %s", oracle->name, outcome.message);
        return CHECK_NO;
    }
    if (outcome.verdict != VERDICT_AC) {
        run->has_crashed = true;
        return problem_program_failed("oracle", oracle, &outcome, error);
    }
    text_copy(testcase->answer, outcome.output);
    testcase->has_answer = true;
    testcase->answer_is_oracles = true;
    testcase->answer_is_warm = start == START_WARM && oracle->can_start_warm;
    testcase->answer_was_tidied = false;
    return CHECK_YES;
}

enum check_result judge_answer_within(struct testcase *testcase, double seconds, struct oracle_run *run,
                                      struct error *error)
{
    const struct problem *problem = testcase->problem;
    struct oracle_run unwanted;
    if (!run)
        run = &unwanted;
    *run = (struct oracle_run){0};
    if (!testcase->has_answer && problem->builtin)
        ask_builtin_oracle(testcase);
    if (testcase->has_answer)
        return CHECK_YES;
    if (!problem->oracle) {
        error_set(error, "there is no oracle to ask");
        return CHECK_NO;
    }
    enum check_result answered = ask_oracle(testcase, START_WARM, seconds, run, error);
    if (run->has_crashed && problem->oracle->can_start_warm) {
        answered = ask_oracle(testcase, START_PLAIN, seconds, run, error);
        problem->oracle->can_start_warm = run->has_crashed;
    }
    return answered;
}

enum check_result judge_answer(struct testcase *testcase, struct error *error)
{
    return judge_answer_within(testcase, 0, NULL, error);
}

bool judge_confirm_answer(struct testcase *testcase, bool *has_changed, struct error *error)
{
    *has_changed = false;
    if (!testcase->has_answer || !testcase->answer_is_warm)
        return true;
    g_autoptr(GString) warm = g_string_new(NULL);
    text_copy(warm, testcase->answer);
    testcase->has_answer = false;
    struct oracle_run run;
    const enum check_result answered = ask_oracle(testcase, START_PLAIN, 0, &run, error);
    *has_changed = !testcase->has_answer || !g_string_equal(warm, testcase->answer);
    if (answered == CHECK_YES && *has_changed)
        testcase->problem->oracle->can_start_warm = false;
    return answered != CHECK_ERROR;
}

bool judge_output_from(struct testcase *testcase, enum start start, struct outcome *outcome,
                       struct error *error)
{
    if (outcome->verdict != VERDICT_AC || !testcase->has_answer)
        return true;
    if (protocol_check_output(testcase, start, outcome, error))
        return true;
    if (start == START_PLAIN)
        return false;

    /* The checker failed, or rejected the oracle's own answer. Either may have come of a warm start. */
    bool has_changed;
    judge_start_plainly(testcase->problem->checkers);
    outcome_set(outcome, VERDICT_AC, "%s", "");
    if (!judge_confirm_answer(testcase, &has_changed, error))
        return false;
    return judge_output_from(testcase, START_PLAIN, outcome, error);
}

bool judge_output(struct testcase *testcase, struct outcome *outcome, struct error *error)
{
    return judge_output_from(testcase, START_PLAIN, outcome, error);
}
