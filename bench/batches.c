#include "bench/batches.h"

#include "harness/base/clock.h"
#include "harness/judge/solution/variant_calls.h"
#include "harness/programs/confine/grants.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <unistd.h>

enum {
    ORDER_LENGTH = 1 << 15,
    USUAL_ROUNDS = 1500, /* a longer pass gets longer batches, and not more */
    MOST_TURNS = 4 * USUAL_ROUNDS * (MAX_SOLUTIONS + 1),
    LONGEST_PERIOD = 32,
};

static const double least_batch_seconds = 120e-6; /* thousands of times the cost of reading the clock */

struct batch_turn {
    size_t caller;
    uint64_t calls;
    struct timing_sample sample;
};

/* What the child leaves in shared memory. */
struct pass_log {
    volatile size_t running; /* the caller whose code it is in */
    volatile size_t input;
    bool is_finished;
    uint64_t rounds;
    size_t turn_count;
    struct batch_turn turns[MOST_TURNS];
};

/* A variant or, after those, the floor. */
struct caller {
    variant_solver *solve; /* NULL if it sits out */
    uint64_t batch;        /* calls in one turn */
    uint64_t period;       /* it takes a turn in every period-th round; a power of two */
    size_t cursor; /* its own, so that nobody gets an input that another has just taught the predictor */
};

struct child {
    const struct batch_pass *pass;
    struct pass_log *log;
    size_t count; /* of callers */
    struct caller callers[MAX_SOLUTIONS + 1];
    uint16_t order[ORDER_LENGTH];
    struct rng rng;
};

/* The whole pool in one random order, then in another, and so on. */
static void shuffle_inputs(struct child *child)
{
    const size_t count = child->pass->pool_count;
    for (size_t start = 0; start < ORDER_LENGTH; start += count) {
        const size_t length = MIN(count, ORDER_LENGTH - start);
        for (size_t i = 0; i < length; i++)
            child->order[start + i] = (uint16_t)i;
        rng_shuffle(&child->rng, child->order + start, length, sizeof *child->order);
    }
}

static void prepare_callers(struct child *child)
{
    const struct batch_pass *pass = child->pass;
    for (size_t i = 0; i < child->count; i++) {
        struct caller *caller = &child->callers[i];
        child->log->running = i;
        caller->cursor = i * ORDER_LENGTH / child->count;
        if (i == pass->solution_count)
            caller->solve = pass->input_type->read_input_once;
        else if (pass->solutions[i])
            caller->solve = variant_prepare(pass->solutions[i]->variant);
    }
}

/* Returns the seconds for one call. The call is through a pointer, so it cannot be optimised away. */
static double run_batch(struct child *child, size_t index)
{
    struct caller *caller = &child->callers[index];
    variant_solver *const solve = caller->solve;
    const char *const pool = child->pass->pool;
    const size_t stride = child->pass->input_type->bytes;
    const size_t end = caller->cursor + caller->batch;
    child->log->running = index;
    child->log->input = child->order[caller->cursor % ORDER_LENGTH];

    const double start = clock_now();
    for (size_t at = caller->cursor; at < end; at++)
        solve(pool + child->order[at % ORDER_LENGTH] * stride);
    const double seconds = clock_now() - start;
    caller->cursor = end;
    return seconds / (double)caller->batch;
}

/* Sizes the caller's batch to last `target` seconds, and returns how long it does. */
static double calibrate(struct child *child, size_t index, double target)
{
    struct caller *caller = &child->callers[index];
    for (caller->batch = 1;; caller->batch *= 2) {
        const double first = run_batch(child, index);
        const double second = run_batch(child, index); /* one of the two may have been interrupted */
        const double each = MIN(first, second);
        if (each * (double)caller->batch >= target) {
            caller->batch = (uint64_t)ceil(target / each);
            return each * (double)caller->batch;
        }
    }
}

/* A variant whose single call outlasts many batches takes fewer turns, so that it cannot slow the run. */
static void choose_batches_and_periods(struct child *child)
{
    const size_t floor = child->count - 1;
    const double target =
        MAX(least_batch_seconds, child->pass->seconds / (double)child->count / USUAL_ROUNDS);
    double seconds[MAX_SOLUTIONS + 1] = {0};
    double shortest = INFINITY;
    for (size_t i = 0; i < floor; i++) {
        if (child->callers[i].solve) {
            seconds[i] = calibrate(child, i, target);
            shortest = MIN(shortest, seconds[i]);
        }
    }
    seconds[floor] = calibrate(child, floor, target / 4);
    for (size_t i = 0; i < child->count; i++) {
        struct caller *caller = &child->callers[i];
        caller->period = 1;
        while (caller->period < LONGEST_PERIOD && seconds[i] > 4 * (double)caller->period * shortest)
            caller->period *= 2;
    }
}

static void take_turn(struct child *child, size_t index)
{
    struct pass_log *log = child->log;
    struct batch_turn turn = {
        .caller = index, .calls = child->callers[index].batch, .sample.round = log->rounds};
    const double cpu_before = clock_cpu();
    turn.sample.real = run_batch(child, index);
    turn.sample.cpu = (clock_cpu() - cpu_before) / (double)turn.calls;
    log->turns[log->turn_count++] = turn;
}

static void run_rounds(struct child *child, double deadline)
{
    struct pass_log *log = child->log;
    size_t order[MAX_SOLUTIONS + 1];
    uint64_t longest_period = 1;
    for (size_t i = 0; i < child->count; i++) {
        order[i] = i;
        longest_period = MAX(longest_period, child->callers[i].period);
    }
    const uint64_t least_rounds = (child->pass->least_turns - 1) * longest_period + 1;
    while ((log->rounds < least_rounds || clock_now() < deadline) &&
           log->turn_count + child->count <= MOST_TURNS) {
        rng_shuffle(&child->rng, order, child->count, sizeof *order);
        for (size_t i = 0; i < child->count; i++) {
            const struct caller *caller = &child->callers[order[i]];
            if (caller->solve && log->rounds % caller->period == 0)
                take_turn(child, order[i]);
        }
        log->rounds++;
    }
}

struct child_arguments {
    const struct batch_pass *pass;
    struct pass_log *log;
};

static void run_child(const void *context)
{
    const struct child_arguments *arguments = context;
    const struct batch_pass *pass = arguments->pass;
    const double deadline = clock_now() + pass->seconds;
    struct child child = {
        .pass = pass, .log = arguments->log, .count = pass->solution_count + 1, .rng = {pass->seed}};
    variant_silence(STDOUT_FILENO); /* a variant that prints would soon pass the limit on output */
    variant_silence(STDERR_FILENO);
    shuffle_inputs(&child);
    prepare_callers(&child);
    choose_batches_and_periods(&child);
    run_rounds(&child, deadline);
    child.log->is_finished = true;
}

/* Room for each variant to take its whole time limit in its setup, its calibration and its least turns.
 * Memory is ample, since a leak that no judge would mind adds up over many calls. */
static struct limits limits_of(const struct batch_pass *pass)
{
    struct limits limits = {.seconds = 2 * pass->seconds + 1, .bytes = 2048 * (uint64_t)MEBIBYTE};
    for (size_t i = 0; i < pass->solution_count; i++)
        if (pass->solutions[i])
            limits.seconds += pass->solutions[i]->limits.seconds * (double)(3 + pass->least_turns);
    return limits;
}

static void add_turns(const struct pass_log *log, struct trial *trial)
{
    for (size_t i = 0; i < log->turn_count; i++) {
        struct batch_turn turn = log->turns[i];
        turn.sample.round += trial->rounds;
        series_add(&trial->series[turn.caller], turn.sample);
        trial->series[turn.caller].iterations += turn.calls;
    }
    trial->rounds += log->rounds;
}

static void describe_failure(const struct pass_log *log, struct batch_failure *failure)
{
    struct outcome *outcome = &failure->outcome;
    g_autofree char *cause = g_strdup(outcome->message);
    failure->solution = log->running;
    failure->input = log->input;
    if (outcome->verdict == VERDICT_AC)
        outcome_set(outcome, VERDICT_RE, "ended its process, while it was being called over and over");
    else if (outcome->verdict == VERDICT_TLE)
        outcome_set(outcome, VERDICT_TLE, "did not return, while it was being called over and over");
    else
        outcome_set(outcome, outcome->verdict, "%s, while it was being called over and over", cause);
}

bool batches_run(const struct batch_pass *pass, struct trial *trial, struct batch_failure *failure,
                 struct error *error)
{
    assert(pass->pool_count > 0 && pass->pool_count <= UINT16_MAX && pass->least_turns > 0);
    struct pass_log *log = memory_shared(sizeof *log);
    log->running = pass->solution_count;
    const struct child_arguments arguments = {.pass = pass, .log = log};
    AUTO(grants) grants = {0};
    for (size_t i = 0; i < pass->solution_count; i++)
        if (pass->solutions[i])
            variant_add_grants(pass->solutions[i], &grants);
    const struct launch launch = {.entry = run_child, .context = &arguments, .grants = grants};
    const struct job job = {.limits = limits_of(pass)};
    bool ok = runner_run_once(&launch, &job, &failure->outcome, error);
    if (ok && log->is_finished) {
        failure->outcome.verdict = VERDICT_AC;
        add_turns(log, trial);
    } else if (ok && log->running < pass->solution_count && pass->solutions[log->running]) {
        describe_failure(log, failure);
    } else if (ok) {
        ok = fail(error, "the process that times the variants failed (%s)", failure->outcome.message);
    }
    memory_unshare(log, sizeof *log);
    return ok;
}
