/* Times variants as function calls, in batches, over a pool of different inputs.
 *
 * A branch predictor learns an input that is replayed, and can make branchy code look ten times faster.
 * So the pool holds more than it can learn, and is visited in a long shuffled order. */
#include "bench/trial.h"
#include "harness/problem/judge.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"

#include <math.h>

enum {
    POOL_TEXT_BYTES = 160 * 1000,
    LEAST_INPUTS = 64,
    MOST_INPUTS = 2048,
    ORDER_LENGTH = 1 << 15,
    LEAST_TURNS = 3,
    MOST_ROUNDS = 1500,
    LONGEST_PERIOD = 32,
};

static const double least_batch_seconds = 120e-6; /* thousands of times the cost of reading the clock */

struct caller {
    int (*solve)(const void *input);
    uint64_t batch;
    size_t cursor; /* its own, so that nobody gets an input that another has just taught the predictor */
};

struct pool {
    struct trial *trial;
    char *inputs;
    size_t stride;
    uint16_t order[ORDER_LENGTH];
    struct caller callers[MAX_SOLUTIONS + 1];
};

static void generate(const struct plan *plan, uint64_t k, struct testcase *testcase)
{
    const struct case_spec spec = plan_case(plan, k);
    struct error none; /* a built-in family cannot fail */
    judge_generate(&spec.request, testcase, NULL, &none);
}

static void fill(struct pool *pool)
{
    struct plan *plan = &pool->trial->plan;
    struct testcase testcase;
    testcase_init(&testcase, plan->problem);
    generate(plan, 0, &testcase);
    const size_t count = MIN(MAX(POOL_TEXT_BYTES / testcase_text(&testcase)->len, LEAST_INPUTS), MOST_INPUTS);
    plan->cases = count;
    pool->stride = plan->problem->builtin->input_type.bytes;
    pool->inputs = memory_aligned(count, pool->stride);
    for (size_t k = 0; k < count; k++) {
        generate(plan, k, &testcase);
        memcpy(pool->inputs + k * pool->stride, testcase.typed, pool->stride);
    }
    testcase_free(&testcase);

    struct rng rng = {plan->seed};
    for (size_t start = 0; start < ORDER_LENGTH; start += count) {
        const size_t length = MIN(count, ORDER_LENGTH - start);
        for (size_t i = 0; i < length; i++)
            pool->order[start + i] = (uint16_t)i;
        rng_shuffle(&rng, pool->order + start, length, sizeof *pool->order);
    }
}

/* Returns the seconds for one call. The call is through a pointer, so it cannot be optimised away. */
static double run_batch(const struct pool *pool, struct caller *caller)
{
    int (*const solve)(const void *) = caller->solve;
    const char *const inputs = pool->inputs;
    const size_t stride = pool->stride;
    const size_t end = caller->cursor + caller->batch;
    const double start = clock_now();
    for (size_t at = caller->cursor; at < end; at++)
        solve(inputs + pool->order[at % ORDER_LENGTH] * stride);
    const double seconds = clock_now() - start;
    caller->cursor = end;
    return seconds / (double)caller->batch;
}

/* Sizes the batch, and returns how long one takes. */
static double calibrate(const struct pool *pool, struct caller *caller, double target)
{
    for (caller->batch = 1;; caller->batch *= 2) {
        const double first = run_batch(pool, caller);
        const double second = run_batch(pool, caller); /* one of the two may have been interrupted */
        const double each = MIN(first, second);
        if (each * (double)caller->batch >= target) {
            caller->batch = (uint64_t)ceil(target / each);
            return each * (double)caller->batch;
        }
    }
}

static bool take_turn(void *context, size_t contender, struct sample *sample)
{
    struct pool *pool = context;
    struct caller *caller = &pool->callers[contender];
    const double cpu = clock_cpu();
    sample->wall = run_batch(pool, caller);
    sample->cpu = (clock_cpu() - cpu) / (double)caller->batch;
    pool->trial->series[contender].iterations += caller->batch;
    return true;
}

static void enter_callers(struct pool *pool)
{
    const struct trial *trial = pool->trial;
    for (size_t i = 0; i <= trial->count; i++) {
        const struct variant *variant = i < trial->count ? trial->results[i].solution->variant : NULL;
        const struct series *series = &trial->series[i];
        if (variant && variant->setup && !result_failed(&trial->results[i]))
            variant->setup();
        pool->callers[i] = (struct caller){
            .solve = variant ? variant->solve : trial->plan.problem->builtin->input_type.read_input_once,
            .batch = series->batch,
            .cursor = i * ORDER_LENGTH / (trial->count + 1) + series->iterations};
    }
}

/* A variant whose single call outlasts many batches takes fewer turns, so that it cannot slow the run. */
static void schedule(struct pool *pool)
{
    struct trial *trial = pool->trial;
    const double target = MAX(least_batch_seconds, trial->seconds / (double)(trial->count + 1) / MOST_ROUNDS);
    double seconds[MAX_SOLUTIONS + 1] = {0};
    double shortest = INFINITY;
    for (size_t i = 0; i < trial->count; i++) {
        if (!result_failed(&trial->results[i])) {
            seconds[i] = calibrate(pool, &pool->callers[i], target);
            shortest = MIN(shortest, seconds[i]);
        }
    }
    seconds[trial->count] = calibrate(pool, &pool->callers[trial->count], target / 4);
    for (size_t i = 0; i <= trial->count; i++) {
        struct series *series = &trial->series[i];
        series->batch = pool->callers[i].batch;
        series->period = seconds[i] > 0;
        while (series->period < LONGEST_PERIOD && seconds[i] > 4 * (double)series->period * shortest)
            series->period *= 2;
    }
}

bool trial_time_calls(struct trial *trial, struct harness_error *harness_error)
{
    struct pool *pool = g_malloc0_n(1, sizeof *pool);
    pool->trial = trial;
    fill(pool);
    bool ok =
        trial->passes > 0 || search(&trial->plan, clock_now(), trial->results, trial->count, harness_error);
    trial->is_checked = true;
    if (ok && !interrupted()) {
        enter_callers(pool);
        if (trial->passes == 0)
            schedule(pool);
        ok = trial_run(trial, LEAST_TURNS, take_turn, pool);
    }
    free(pool->inputs);
    free(pool);
    return ok;
}
