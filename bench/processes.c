/* Times whole processes from a plain start. In one round, all get the same input. */
#include "bench/trial.h"
#include "harness/problem/judge.h"
#include "harness/run/cache.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"

#include <inttypes.h>

enum { INPUTS = 3, LEAST_TURNS = 3 };

struct track {
    struct trial *trial;
    struct harness_error *harness_error;
    struct testcase inputs[INPUTS];
    const char *answered_by[INPUTS]; /* the solution whose output stands in for a missing answer */
    bool has_disagreed;
    struct program empty;
    struct outcome outcome;
};

static enum check_result prepare_input(struct track *track, uint64_t k, int64_t *unanswerable)
{
    const struct case_spec spec = plan_case(&track->trial->plan, k);
    struct testcase *input = &track->inputs[k];
    struct error *error = &track->harness_error->error;
    const enum check_result made = judge_generate(&spec.request, input, NULL, error);
    if (made == CHECK_NO)
        notice(NOTICE_WARNING, "%s at size %" PRId64 " is not timed: the validator rejects every draw",
               spec.request.family->name, spec.request.size);
    if (made != CHECK_YES)
        return made;
    const enum check_result answered =
        spec.request.size < *unanswerable ? judge_answer(input, error) : CHECK_NO;
    if (answered == CHECK_NO) {
        *unanswerable = MIN(*unanswerable, spec.request.size);
        track->trial->is_checked = false;
    }
    return answered == CHECK_ERROR ? CHECK_ERROR : CHECK_YES;
}

/* With no oracle to ask, nobody can be blamed, but a disagreement is still worth a word. */
static void compare_with_peers(struct track *track, size_t k, const char *name)
{
    struct testcase *input = &track->inputs[k];
    const struct plan *plan = &track->trial->plan;
    if (!track->answered_by[k]) {
        track->answered_by[k] = name;
        text_copy(input->answer, track->outcome.output);
    }
    if (plan->problem->checkers->len > 0 || track->has_disagreed)
        return;
    comparison_judge(&plan->problem->comparison, track->outcome.output, input->answer, &track->outcome);
    track->has_disagreed = track->outcome.verdict != VERDICT_AC;
    track->outcome.verdict = VERDICT_AC;
    if (track->has_disagreed)
        notice(NOTICE_WARNING,
               "%s and %s disagree on %s at size %" PRId64 ", where the oracle is too slow to say "
               "which is right",
               track->answered_by[k], name, plan->families->name, plan->sizes.high);
}

static bool run_solution(struct track *track, struct result *result, size_t k)
{
    struct testcase *input = &track->inputs[k];
    struct outcome *outcome = &track->outcome;
    enum repetition repetition;
    if (!solution_try(result->solution, input, START_PLAIN, outcome, &repetition,
                      &track->harness_error->error))
        return false;
    if (outcome->verdict != VERDICT_AC) {
        result_record(result, input, outcome, repetition == FLAKY);
        result->family = track->trial->plan.families;
    } else if (!input->has_answer && repetition != FALSE_ALARM) {
        compare_with_peers(track, k, solution_name(result->solution));
    }
    return true;
}

static bool take_turn(void *context, size_t contender, struct sample *sample)
{
    struct track *track = context;
    struct trial *trial = track->trial;
    struct series *series = &trial->series[contender];
    const size_t k = sample->round % INPUTS;
    if (contender == trial->count) {
        if (!program_run(&track->empty, START_PLAIN, (struct job){0}, &track->outcome,
                         &track->harness_error->error))
            return false;
    } else {
        struct result *result = &trial->results[contender];
        if (!run_solution(track, result, k))
            return harness_error_blame_input(track->harness_error, &track->inputs[k]);
        if (!result_failed(result) && sample->round < INPUTS && track->inputs[k].has_answer)
            pass_stats_add(&result->generated, trial->plan.problem, trial->plan.families,
                           testcase_size(&track->inputs[k]), track->outcome.cpu_seconds);
    }
    sample->wall = track->outcome.wall_seconds;
    sample->cpu = track->outcome.cpu_seconds;
    series->peak_bytes = MAX(series->peak_bytes, track->outcome.peak_bytes);
    series->iterations++;
    return true;
}

static bool race(struct track *track)
{
    struct trial *trial = track->trial;
    const struct problem *problem = trial->plan.problem;
    struct error *error = &track->harness_error->error;
    for (size_t i = 0; i <= trial->count; i++)
        trial->series[i].period = 1;
    char *empty = cache_helper("launcher", error);
    const struct budget roomy = {.limits = {10, 1024 * MEBIBYTE}};
    const bool ok = empty && program_open(&track->empty, empty, problem->options, roomy, error) &&
                    trial_run(trial, LEAST_TURNS, take_turn, track);
    program_close(&track->empty);
    free(empty);
    return ok;
}

bool trial_time_processes(struct trial *trial, int64_t *unanswerable, struct harness_error *harness_error)
{
    struct track track = {.trial = trial, .outcome = outcome_new(), .harness_error = harness_error};
    enum check_result checked = CHECK_YES;
    trial->plan.cases = INPUTS;
    trial->is_checked = true;
    for (size_t k = 0; k < INPUTS && checked == CHECK_YES; k++) {
        testcase_init(&track.inputs[k], trial->plan.problem);
        if ((checked = prepare_input(&track, k, unanswerable)) == CHECK_ERROR)
            harness_error_blame_input(harness_error, &track.inputs[k]);
    }
    const bool ok = checked == CHECK_YES ? race(&track) : checked == CHECK_NO;
    for (size_t k = 0; k < INPUTS; k++)
        testcase_free(&track.inputs[k]);
    outcome_free(&track.outcome);
    return ok || interrupted();
}
