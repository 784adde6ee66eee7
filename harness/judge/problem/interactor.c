/*             testlib                          Kattis
 * interactor  INPUT TOUT ANSWER                INPUT ANSWER FEEDBACK_FOLDER/ ARGUMENTS
 *             0 accepts; 1, 2, 4, 8 reject     42 accepts, 43 rejects
 *
 * The order of blame is DOMjudge's:
 *   1. the interactor is broken, and there is no verdict;
 *   2. it rejected the solution first: WA;
 *   3. the solution passed a limit, or crashed;
 *   4. the interactor's verdict. */
#include "harness/judge/problem/interactor.h"

#include "harness/judge/problem/protocol.h"
#include "harness/programs/run/conversation.h"

enum { QUOTED_BYTES = 300 };

static bool is_kattis(const struct problem *problem)
{
    return problem->files->interactor_convention == CONVENTION_KATTIS;
}

static bool converse(struct testcase *testcase, struct conversation *conversation, enum start start,
                     struct outcome *outcome, struct error *error)
{
    const bool kattis = is_kattis(testcase->problem);
    g_autoptr(GPtrArray) arguments = words_new();
    words_split(arguments, kattis ? "input answer ./" : "input tout answer");
    if (kattis)
        words_add_all(arguments, protocol_group(testcase)->checker_arguments);
    program_set_arguments(conversation->interactor, arguments);

    g_autoptr(GString) nothing = g_string_new(NULL);
    const struct job_file files[] = {
        {.name = "input", .content = testcase_text(testcase)},
        {.name = "answer", .content = testcase->has_answer ? testcase->answer : nothing},
    };
    conversation->job = (struct job){.files = files, .file_count = COUNT(files)};
    conversation->report_file = kattis ? "judgemessage.txt" : "tout";
    conversation->accepting_code = kattis ? KATTIS_ACCEPTS : 0;
    const bool ok = conversation_run(conversation, start, outcome, error);
    conversation->job = (struct job){0};
    struct outcome *said = &conversation->said;
    if (kattis && said->output->len > 0 && (said->exit_code == KATTIS_REJECTS || said->errors->len == 0))
        text_copy(said->errors, said->output);
    return ok;
}

/* An uncaught exception exits with 1 as well. It is excused only where the solution had failed already. */
static enum check_result read_testlib_verdict(struct outcome *said, bool solution_has_failed)
{
    double points;
    if (protocol_read_points(said, &points)) {
        outcome_set(said, VERDICT_RE, "it gives points, which only a checker may do");
        return CHECK_ERROR;
    }
    const enum check_result result = protocol_read_exit_code(CONVENTION_TESTLIB, said);
    return result == CHECK_NO && !solution_has_failed && protocol_has_thrown(said) ? CHECK_ERROR : result;
}

static enum check_result read_verdict(const struct problem *problem, struct conversation *conversation,
                                      const struct outcome *outcome)
{
    if (conversation->was_cut_short)
        return CHECK_YES;
    if (is_kattis(problem))
        return protocol_read_exit_code(CONVENTION_KATTIS, &conversation->said);
    return read_testlib_verdict(&conversation->said,
                                outcome->verdict != VERDICT_AC && outcome->verdict != VERDICT_WA);
}

static bool blame_interactor(const struct conversation *conversation, const struct outcome *outcome,
                             struct error *error)
{
    problem_program_failed("interactor", conversation->interactor, &conversation->said, error);
    const GString *transcript = outcome->output;
    const char *end = transcript->str + transcript->len;
    const char *start = end - MIN(transcript->len, QUOTED_BYTES);
    while (start > transcript->str && start < end && start[-1] != '\n')
        start++;
    error_append(error, "\nIt was talking to %s", conversation->solution->name);
    if (outcome->verdict != VERDICT_AC && outcome->verdict != VERDICT_WA)
        error_append(error, ", which had failed (%s)", outcome->message);
    if (start < end)
        error_append(error, ". The last lines, with > before the solution's:\n%s", start);
    return false;
}

static void conversation_free(struct conversation *conversation)
{
    outcome_free(&conversation->said);
}

bool interactor_run(struct testcase *testcase, struct program *solution, enum start start,
                    struct limits limits, struct outcome *outcome, GString *report, struct error *error)
{
    AUTO(conversation)
    conversation = {.solution = solution,
                    .interactor = testcase->problem->interactor,
                    .limits = limits,
                    .said = outcome_new()};
    if (!converse(testcase, &conversation, start, outcome, error))
        return false;
    const enum check_result verdict = read_verdict(testcase->problem, &conversation, outcome);
    if (verdict == CHECK_ERROR && start == START_WARM && conversation.interactor->can_start_warm) {
        conversation.interactor->can_start_warm = false;
        return interactor_run(testcase, solution, start, limits, outcome, report, error);
    }
    if (verdict == CHECK_ERROR)
        return blame_interactor(&conversation, outcome, error);

    if (verdict == CHECK_NO && (outcome->verdict == VERDICT_AC || outcome->verdict == VERDICT_WA))
        protocol_reject(outcome, "the interactor rejects it", &conversation.said);
    outcome->wall_seconds = outcome->cpu_seconds; /* the rest of it is the interactor's */
    if (report)
        text_copy(report, conversation.said.output);
    return true;
}

enum check_result interactor_hear_reference(struct testcase *testcase, enum start start,
                                            struct outcome *outcome, GString *report, struct error *error)
{
    struct program *reference = testcase->problem->reference;
    reference->is_overheard = true;
    if (!interactor_run(testcase, reference, start, reference->limits, outcome, report, error))
        return CHECK_ERROR;
    if (outcome->verdict == VERDICT_AC)
        return CHECK_YES;
    error_set(error, "%s is held to be right, but gets %s (%s)", reference->name,
              verdict_code(outcome->verdict), outcome->message);
    return CHECK_NO;
}

bool interactor_is_unfair(struct testcase *testcase, enum start start, struct error *why)
{
    const struct problem *problem = testcase->problem;
    if (!problem->reference || testcase->has_answer || testcase->group)
        return false;
    AUTO(outcome) outcome = outcome_new();
    const enum check_result passed = interactor_hear_reference(testcase, start, &outcome, NULL, why);
    const bool is_only_slow = passed == CHECK_NO && outcome.cpu_seconds > problem->reference->limits.seconds;
    if (passed == CHECK_YES || is_only_slow)
        return false;
    error_prefix(why, "the input may be invalid, or the interactor wrong: ");
    return true;
}
