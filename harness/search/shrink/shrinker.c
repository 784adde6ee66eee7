/* One step of shrinking: whether a candidate is simpler, valid, and fails in the same way. */
#include "harness/search/shrink/shrinker.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/interactor.h"
#include "harness/judge/problem/judge.h"

#include <inttypes.h>
#include <math.h>

/* These costs only have to be the same on every machine. */
enum { WARM_STEPS = 5, PLAIN_STEPS = 30, VIRTUAL_MACHINE_STEPS = 400, BYTES_PER_STEP = 1000 };

/* A timeout is kept only if it is clear, so that the result does not sit on the very edge of the limit. */
static const double timeout_patience = 1.3;

/* The longest wait for an answer that the verdict does not depend on. */
static const double quick_answer_seconds = 0.1;

bool shrinker_may_go_on(const struct shrinker *shrinker)
{
    return !interrupted() &&
           (shrinker->deadline > 0 ? clock_now() < shrinker->deadline : shrinker->steps_left > 0);
}

static int64_t steps_to_start(const struct program *program)
{
    if (!program)
        return 0;
    if (program->can_start_warm)
        return WARM_STEPS;
    return program->language && program->language->run ? VIRTUAL_MACHINE_STEPS : PLAIN_STEPS;
}

static int64_t steps_to_run(const struct shrinker *shrinker)
{
    switch (shrinker->trial.verdict) {
    case VERDICT_TLE:
        return SHRINK_STEPS / 10;
    case VERDICT_MLE:
    case VERDICT_OLE:
        return SHRINK_STEPS / 100;
    default:
        return MAX(steps_to_start(shrinker->solution->program), WARM_STEPS);
    }
}

static bool gets_same_verdict(struct shrinker *shrinker)
{
    struct error ignored;
    const enum verdict verdict = shrinker->outcome->verdict;
    const double patience = verdict == VERDICT_TLE ? timeout_patience : 1;
    if (!solution_judge(shrinker->solution, &shrinker->candidate, START_WARM, patience, &shrinker->trial,
                        &ignored))
        return false;
    const int64_t steps = steps_to_run(shrinker);
    shrinker->steps_left -= steps;
    shrinker->runs++;
    if (shrinker->runs % 16 == 1 || steps >= VIRTUAL_MACHINE_STEPS)
        notice(NOTICE_PROGRESS, "shrinking %s: size %" PRId64 " after %" PRIu64 " runs",
               shrinker->solution->name, testcase_size(shrinker->best), shrinker->runs);
    return shrinker->trial.verdict == verdict;
}

static enum reply ask_oracle(struct shrinker *shrinker, double seconds)
{
    struct error ignored;
    if (!oracle_can_answer(&shrinker->candidate, NULL, seconds))
        return REPLY_NONE;
    const enum reply reply = oracle_ask(&shrinker->candidate, NULL, seconds, &ignored);
    shrinker->steps_left -=
        reply == REPLY_NONE ? SHRINK_STEPS / 8 : steps_to_start(shrinker->problem->oracle);
    return reply;
}

/* An input that the oracle refuses, or crashes on, may be one that the statement forbids. */
static bool oracle_allows(struct shrinker *shrinker, double seconds)
{
    const enum reply reply = ask_oracle(shrinker, seconds);
    return reply == REPLY_ANSWER || reply == REPLY_NONE;
}

static bool fails_alike(struct shrinker *shrinker)
{
    struct error ignored;
    if (shrinker->outcome->verdict != VERDICT_WA)
        return gets_same_verdict(shrinker) && oracle_allows(shrinker, quick_answer_seconds) &&
               vouch_for_input(&shrinker->candidate, shrinker->solution->program, NULL, &ignored) ==
                   TRUST_BELIEVED;
    return oracle_allows(shrinker, shrinker->best->has_answer ? INFINITY : quick_answer_seconds) &&
           gets_same_verdict(shrinker) &&
           !vouch_is_disputed(&shrinker->candidate, shrinker->solution->program, shrinker->trial.output,
                              &ignored);
}

bool shrinker_consider(struct shrinker *shrinker)
{
    struct testcase *candidate = &shrinker->candidate;
    struct error ignored;
    const size_t length = shrinker->problem->inputs->length(candidate);
    shrinker->steps_left -= 1 + (int64_t)(length / BYTES_PER_STEP);
    if (!shrinker->problem->inputs->is_simpler(candidate, shrinker->best))
        return false;
    const GString *text = testcase_text(candidate);
    if (!set_add(&shrinker->tried, hash_bytes(0, text->str, text->len)))
        return false;
    for (size_t i = 0; i < shrinker->problem->validators->len; i++)
        shrinker->steps_left -= steps_to_start(g_ptr_array_index(shrinker->problem->validators, i));
    if (judge_screen(candidate, &ignored) != CHECK_YES)
        return false;
    if (!fails_alike(shrinker) || interactor_is_unfair(candidate, START_WARM, &ignored))
        return false;
    testcase_copy(shrinker->best, candidate);
    outcome_copy(shrinker->outcome, &shrinker->trial);
    shrinker->kept++;
    return true;
}

bool shrinker_try(struct shrinker *shrinker, enum form form)
{
    testcase_changed(&shrinker->candidate, form);
    return shrinker_may_go_on(shrinker) && shrinker_consider(shrinker);
}
