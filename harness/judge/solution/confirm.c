/* Making sure of a failure before a solution is blamed for it.
 *
 * A warm start never decides anything. So the validator, the oracle, the solution and the checker are each
 * asked again, from a plain start; and the answer must be vouched for. */
#include "harness/judge/solution/solution.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/interactor.h"
#include "harness/judge/problem/judge.h"

enum { RERUNS = 6, MOST_RERUNS = 1000 };

/* A busy machine can make a run slower, but not three times as slow, nor by much if it is short. */
static const double most_slowdown = 3, most_jitter_seconds = 0.1;
static const double seconds_for_reruns = 5;

struct rerun {
    struct solution *solution;
    struct testcase *testcase;
    struct outcome *last_failure;
    double patience;     /* times the time limit */
    double pass_seconds; /* of the last run that passed */
    struct error *error;
};

/* Returns -1 if the harness failed. */
static int count_failures(struct rerun *rerun, enum start start, int runs)
{
    AUTO(outcome) outcome = outcome_new();
    int failures = 0;
    for (int i = 0; i < runs; i++) {
        if (!solution_judge(rerun->solution, rerun->testcase, start, rerun->patience, &outcome, rerun->error))
            return -1;
        if (outcome.verdict != VERDICT_AC) {
            failures++;
            outcome_copy(rerun->last_failure, &outcome);
        } else {
            rerun->pass_seconds = outcome.cpu_seconds;
        }
    }
    return failures;
}

static GPtrArray *list_judges(const struct problem *problem)
{
    GPtrArray *judges = g_ptr_array_copy(problem->checkers, NULL, NULL);
    if (problem->interactor)
        g_ptr_array_add(judges, problem->interactor);
    return judges;
}

static bool any_starts_warm(const GPtrArray *programs)
{
    for (size_t i = 0; i < programs->len; i++)
        if (((const struct program *)g_ptr_array_index(programs, i))->can_start_warm)
            return true;
    return false;
}

/* A server that runs case after case in one process may have stalled by itself, as to collect garbage. */
static bool hangs_again(struct rerun *rerun)
{
    const double deadline = clock_now() + seconds_for_reruns;
    int failures = 0;
    for (int i = 0; i < MOST_RERUNS && failures == 0 && clock_now() < deadline; i++)
        failures = count_failures(rerun, START_WARM, 1);
    return failures > 0;
}

/* It ran out of time, and then passed from a plain start. */
static bool explain_timeout(struct rerun *rerun, enum repetition *repetition)
{
    struct program *program = rerun->solution->program;
    const double limit = rerun->solution->limits.seconds;
    const bool has_hung = rerun->last_failure->cpu_seconds >= limit &&
                          most_slowdown * rerun->pass_seconds + most_jitter_seconds < limit;
    *repetition = has_hung ? FLAKY : FALSE_ALARM;
    if (!program || !program->can_start_warm)
        return true;
    const int warm_failures = count_failures(rerun, START_WARM, 1);
    if (warm_failures > 0)
        program->can_start_warm = false;
    if (warm_failures > 0 ||
        (has_hung && program->language->warm->kind == SERVER_IN_PROCESS && !hangs_again(rerun)))
        *repetition = FALSE_ALARM;
    return warm_failures >= 0;
}

/* It failed in another way, and then passed. Either the solution is not deterministic, or the fault is ours.
 */
static bool explain_pass(struct rerun *rerun, enum repetition *repetition)
{
    struct program *program = rerun->solution->program;
    g_autoptr(GPtrArray) judges = list_judges(rerun->solution->problem);
    const enum verdict verdict = rerun->last_failure->verdict;
    *repetition = FLAKY;
    if (!program || (!program->can_start_warm && !any_starts_warm(judges)))
        return true;
    const int plain_failures = count_failures(rerun, START_PLAIN, RERUNS);
    if (plain_failures != 0)
        return plain_failures > 0;
    const int warm_failures = count_failures(rerun, START_WARM, RERUNS);
    if (warm_failures > 0 || verdict == VERDICT_MLE)
        *repetition = FALSE_ALARM;
    if (warm_failures > 0) {
        program->can_start_warm = false;
        judge_start_plainly(judges);
    }
    return warm_failures >= 0;
}

static bool rerun_solution(struct rerun *rerun, bool answer_changed, enum repetition *repetition)
{
    const int failures = count_failures(rerun, START_PLAIN, 1);
    *repetition = failures > 0 ? REPEATS : FALSE_ALARM;
    if (failures != 0 || answer_changed)
        return failures >= 0;
    if (rerun->last_failure->verdict == VERDICT_TLE)
        return explain_timeout(rerun, repetition);
    return explain_pass(rerun, repetition);
}

static bool vouch_for_failure(struct rerun *rerun, enum repetition *repetition)
{
    const struct solution *solution = rerun->solution;
    struct outcome *outcome = rerun->last_failure;
    struct error why;
    double fair_limit = solution->limits.seconds;
    enum trust trust =
        interactor_is_unfair(rerun->testcase, START_PLAIN, &why) ? TRUST_DISPUTED : TRUST_BELIEVED;
    if (trust == TRUST_BELIEVED && outcome->verdict != VERDICT_WA)
        trust = vouch_for_input(rerun->testcase, solution->program,
                                outcome->verdict == VERDICT_TLE ? &fair_limit : NULL, &why);
    if (fair_limit > solution->limits.seconds) {
        rerun->patience = fair_limit / solution->limits.seconds;
        const int failures = count_failures(rerun, START_PLAIN, 1);
        if (failures <= 0) {
            *repetition = FALSE_ALARM;
            return failures == 0;
        }
    }
    if (trust == TRUST_BELIEVED && outcome->verdict == VERDICT_WA)
        trust = vouch_for_answer(rerun->testcase, solution->program, outcome->output, &why);
    if (interrupted())
        return fail(rerun->error, "interrupted"); /* not every witness has been heard */
    if (trust == TRUST_PAST_RANGE)
        *repetition = FALSE_ALARM;
    if (trust == TRUST_DISPUTED) {
        *repetition = DISPUTED;
        outcome_set(outcome, VERDICT_WA, "%s", why.message);
    }
    return true;
}

bool solution_confirm(struct solution *solution, struct testcase *testcase, struct outcome *outcome,
                      enum repetition *repetition, struct error *error)
{
    *repetition = FALSE_ALARM;
    const enum check_result valid = judge_confirm_validity(testcase, error);
    if (valid != CHECK_YES)
        return valid == CHECK_NO;
    if (oracle_refuses(testcase))
        return true;
    bool answer_changed;
    if (!oracle_confirm(testcase, &answer_changed, error))
        return false;
    struct rerun rerun = {
        .solution = solution, .testcase = testcase, .last_failure = outcome, .patience = 1, .error = error};
    if (!rerun_solution(&rerun, answer_changed && outcome->verdict == VERDICT_WA, repetition))
        return false;
    if (!repetition_blames(*repetition))
        return true;
    return vouch_for_failure(&rerun, repetition);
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
    if (*repetition == FALSE_ALARM)
        *outcome->message = '\0';
    if (!repetition_blames(*repetition))
        outcome->verdict = VERDICT_AC;
    return true;
}
