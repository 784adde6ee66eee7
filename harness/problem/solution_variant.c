/* The kind of solution that is a variant. Its warm start is a call, where the process is watched; its plain
 * start is a process of its own, forked from this one. */
#include "harness/problem/solution.h"

#include "harness/linux/process.h"
#include "harness/problem/judge.h"
#include "harness/problem/variant_file.h"
#include "harness/support/clock.h"
#include "harness/support/file.h"
#include "harness/support/path.h"

#include <unistd.h>

struct variant_state {
    struct launch launch;
    struct runner runner;
    variant_solver *solve;    /* NULL until it has been prepared in this process */
    struct variant_file file; /* all zero for a built-in */
};

static void add_answer(GString *output, int answer)
{
    text_add_integer(output, answer);
    g_string_append_c(output, '\n');
}

/* In the variant's own process. The typed input arrives, as it is, on standard input. */
static void answer_one_input(const void *context)
{
    const struct solution *solution = context;
    const size_t bytes = problem_typed_bytes(solution->problem);
    g_autofree void *input = memory_aligned(1, bytes);
    g_autoptr(GString) output = g_string_new(NULL);
    if (read(STDIN_FILENO, input, bytes) == (ssize_t)bytes)
        add_answer(output, variant_answer(solution->variant, input));
    descriptor_write(STDOUT_FILENO, output->str, output->len);
}

static bool run_in_own_process(struct solution *solution, struct testcase *testcase, double patience,
                               struct outcome *outcome, struct error *error)
{
    if (solution->compile_errors) {
        outcome_set(outcome, VERDICT_CE, "%s", "");
        text_copy(outcome->errors, solution->compile_errors);
        return true;
    }
    const char *library = solution->variant->library;
    if (library && !path_exists(library))
        return fail(error, "the cache was deleted or changed during the run (%s); run again", library);
    testcase_typed(testcase);
    const GString typed = {.str = testcase->typed, .len = problem_typed_bytes(solution->problem)};
    struct job job = {.limits = solution->limits, .input = &typed};
    job.limits.seconds *= patience;
    job.limits.bytes += process_usage(getpid()).resident_bytes; /* its process is a copy of this one */
    struct variant_state *state = solution->variant_state;
    return runner_run(&state->runner, &state->launch, &job, outcome, error);
}

static int call(struct solution *solution, const void *input, double *seconds)
{
    struct direct_calls *direct = solution->direct;
    struct variant_state *state = solution->variant_state;
    atomic_store_explicit(&direct->running, solution, memory_order_relaxed);
    if (!state->solve) {
        variant_silence(STDOUT_FILENO);
        state->solve = variant_prepare(solution->variant);
        direct->now = clock_now();
    }
    const int answer = state->solve(input);
    atomic_store_explicit(&direct->running, NULL, memory_order_relaxed);

    const double before = direct->now;
    direct->now = clock_now();
    *seconds = direct->now - before;
    return answer;
}

static bool judge_variant(struct solution *solution, struct testcase *testcase, enum start start,
                          double patience, struct outcome *outcome, struct error *error)
{
    if (start == START_WARM && solution->direct) {
        const int answer = call(solution, testcase_typed(testcase), &outcome->cpu_seconds);
        outcome->verdict = VERDICT_AC;
        if (testcase->has_typed_answer && answer == testcase->typed_answer)
            return true; /* a right answer costs no text */
        g_string_truncate(outcome->errors, 0);
        g_string_truncate(outcome->output, 0);
        add_answer(outcome->output, answer);
    } else if (!run_in_own_process(solution, testcase, patience, outcome, error)) {
        return false;
    }
    return judge_output(testcase, outcome, error);
}

static char *describe_variant(const struct solution *solution)
{
    return g_strdup(solution->variant_state->file.command);
}

static void stop_variant(struct solution *solution)
{
    runner_stop(&solution->variant_state->runner);
}

static void close_variant(struct solution *solution)
{
    stop_variant(solution);
    variant_file_free(&solution->variant_state->file);
    g_free(solution->variant_state);
}

static const struct solution_kind variant_kind = {
    .judge = judge_variant,
    .describe_toolchain = describe_variant,
    .stop_servers = stop_variant,
    .close = close_variant,
};

void solution_open_variant(struct solution *solution, const struct problem *problem,
                           const struct variant *variant)
{
    g_assert(problem->builtin);
    struct variant_state *state = g_new0(struct variant_state, 1);
    state->launch = (struct launch){.entry = answer_one_input, .context = solution};
    *solution = (struct solution){
        .kind = &variant_kind,
        .problem = problem,
        .name = g_strdup(variant->name),
        .limits = problem->budget.limits,
        .variant = variant,
        .variant_state = state,
    };
}

bool solution_open_variant_file(struct solution *solution, const struct problem *problem, const char *name,
                                const char *path, const struct build_options *options, struct error *error)
{
    solution_open_variant(solution, problem, &(struct variant){.name = name});
    struct variant_file *file = &solution->variant_state->file;
    solution->variant = &file->variant;
    if (!variant_file_build(file, problem, path, options, error))
        return false;
    if (!file->variant.library)
        solution->compile_errors = file->build.complaints;
    return true;
}
