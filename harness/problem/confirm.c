/* Making sure of a failure before a solution is blamed for it.
 *
 * A warm start never decides anything. So the validator, the oracle, the solution and the checker are each
 * asked again, from a plain start; and where a problem has several oracles, the others are heard too. */
#include "harness/problem/solution.h"

#include "harness/problem/judge.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"

enum { RERUNS = 6, OTHER_ORACLE_SECONDS = 10 };

static bool have_same_content(const char *one, const char *other)
{
    g_autoptr(GString) a = g_string_new(NULL);
    g_autoptr(GString) b = g_string_new(NULL);
    struct error ignored;
    return file_read(one, MAX_SOURCE_BYTES, a, &ignored) && file_read(other, MAX_SOURCE_BYTES, b, &ignored) &&
           g_string_equal(a, b);
}

/* NULL if it cannot be built here. */
static struct program *other_oracle(const struct problem *problem, size_t index)
{
    GPtrArray *programs = problem->other_oracle_programs;
    while (programs->len <= index) {
        const char *path = words_at(problem->other_oracles, programs->len);
        const double seconds = problem->oracle ? problem->oracle->limits.seconds : OTHER_ORACLE_SECONDS;
        struct error ignored;
        g_ptr_array_add(programs, problem_open_program(problem, "oracle", path, seconds, &ignored));
    }
    return g_ptr_array_index(programs, index);
}

/* Whether the output would pass if this program were the oracle. */
static bool would_accept(struct program *oracle, struct testcase *testcase, const struct outcome *outcome,
                         enum start start)
{
    AUTO(outcome) run = outcome_new();
    struct error ignored;
    if (!program_run(oracle, start, (struct job){.input = testcase_text(testcase)}, &run, &ignored) ||
        run.verdict != VERDICT_AC)
        return false;
    AUTO(testcase) other = {0};
    testcase_init(&other, testcase->problem);
    testcase_copy(&other, testcase);
    text_copy(other.answer, run.output);
    text_copy(run.output, outcome->output);
    return judge_output_from(&other, start, &run, &ignored) && run.verdict == VERDICT_AC;
}

char *solution_find_supporters(const struct solution *solution, struct testcase *testcase,
                               const struct outcome *outcome, enum start start)
{
    const struct problem *problem = solution->problem;
    if (outcome->verdict != VERDICT_WA || !testcase->answer_is_oracles || !solution->program)
        return NULL;
    g_autoptr(GPtrArray) names = words_new();
    for (size_t i = 0; i < problem->other_oracles->len; i++) {
        const char *path = words_at(problem->other_oracles, i);
        if (have_same_content(path, solution->program->name))
            continue;
        struct program *oracle = other_oracle(problem, i);
        if (oracle && would_accept(oracle, testcase, outcome, start))
            words_add(names, path);
    }
    return names->len > 0 ? words_join(names, ", ") : NULL;
}

struct rerun {
    struct solution *solution;
    struct testcase *testcase;
    struct outcome *last_failure;
    struct error *error;
};

/* Returns -1 if the harness failed. */
static int count_failures(const struct rerun *rerun, enum start start, int runs)
{
    AUTO(outcome) outcome = outcome_new();
    int failures = 0;
    for (int i = 0; i < runs; i++) {
        if (!solution_judge(rerun->solution, rerun->testcase, start, 1, &outcome, rerun->error))
            return -1;
        if (outcome.verdict != VERDICT_AC) {
            failures++;
            outcome_copy(rerun->last_failure, &outcome);
        }
    }
    return failures;
}

static bool any_starts_warm(const GPtrArray *programs)
{
    for (size_t i = 0; i < programs->len; i++)
        if (((const struct program *)g_ptr_array_index(programs, i))->can_start_warm)
            return true;
    return false;
}

/* The first plain run passed. Either the solution is not deterministic, or the fault is ours. */
static bool explain_pass(const struct rerun *rerun, enum repetition *repetition)
{
    struct program *program = rerun->solution->program;
    const GPtrArray *checkers = rerun->solution->problem->checkers;
    const enum verdict verdict = rerun->last_failure->verdict;
    const bool is_timing = verdict == VERDICT_TLE;
    *repetition = is_timing ? FALSE_ALARM : FLAKY;
    if (!program || (!program->can_start_warm && !any_starts_warm(checkers)))
        return true;

    const int plain_failures = is_timing ? 0 : count_failures(rerun, START_PLAIN, RERUNS);
    if (plain_failures != 0)
        return plain_failures > 0;

    const int runs = is_timing ? 1 : RERUNS;
    const int warm_failures = count_failures(rerun, START_WARM, runs);
    if (warm_failures > 0 || verdict == VERDICT_MLE)
        *repetition = FALSE_ALARM;
    if (warm_failures > 0) {
        program->can_start_warm = false;
        judge_start_plainly(checkers);
    }
    return warm_failures >= 0;
}

static bool rerun_solution(const struct rerun *rerun, bool answer_changed, enum repetition *repetition)
{
    const int failures = count_failures(rerun, START_PLAIN, 1);
    *repetition = failures > 0 ? REPEATS : FALSE_ALARM;
    if (failures != 0 || answer_changed)
        return failures >= 0;
    return explain_pass(rerun, repetition);
}

bool solution_confirm(struct solution *solution, struct testcase *testcase, struct outcome *outcome,
                      enum repetition *repetition, struct error *error)
{
    *repetition = FALSE_ALARM;
    const enum check_result valid = judge_confirm_validity(testcase, error);
    if (valid != CHECK_YES)
        return valid == CHECK_NO;
    bool answer_changed;
    if (!judge_confirm_answer(testcase, &answer_changed, error))
        return false;
    const struct rerun rerun = {
        .solution = solution, .testcase = testcase, .last_failure = outcome, .error = error};
    if (!rerun_solution(&rerun, answer_changed && outcome->verdict == VERDICT_WA, repetition))
        return false;
    if (!repetition_blames(*repetition))
        return true;

    g_autofree char *supporters = solution_find_supporters(solution, testcase, outcome, START_PLAIN);
    if (supporters) {
        *repetition = DISPUTED;
        notice(
            NOTICE_WARNING,
            "on some input the oracle %s rejects the output of %s, but %s would accept it; nobody is blamed",
            solution->problem->oracle->name, solution->name, supporters);
    }
    return true;
}

bool solution_try(struct solution *solution, struct testcase *testcase, enum start start,
                  struct outcome *outcome, enum repetition *repetition, struct error *error)
{
    *repetition = REPEATS;
    if (!solution_judge(solution, testcase, start, 1, outcome, error))
        return false;
    /* After a direct call, this process is no clean place to start from: its watcher confirms the failure. */
    if (outcome->verdict == VERDICT_AC || solution_is_called_directly(solution))
        return true;
    if (!solution_confirm(solution, testcase, outcome, repetition, error))
        return false;
    if (!repetition_blames(*repetition))
        outcome_set(outcome, VERDICT_AC, "%s", "");
    return true;
}
