#include "harness/problem/solution.h"

#include "harness/problem/judge.h"
#include "harness/run/process.h"
#include "harness/support/file.h"

#include <unistd.h>

enum { RERUNS = 6 };

/* In a child: the typed input arrives, as it is, on standard input. */
static void run_variant(const void *context)
{
    const struct solution *solution = context;
    const size_t bytes = solution->problem->input_type->bytes;
    void *input = memory_aligned(1, bytes);
    g_autoptr(GString) answer = g_string_new(NULL);
    if (solution->variant->setup)
        solution->variant->setup();
    if (read(STDIN_FILENO, input, bytes) == (ssize_t)bytes)
        g_string_append_printf(answer, "%d\n", solution->variant->solve(input));
    descriptor_write(STDOUT_FILENO, answer->str, answer->len);
    free(input);
}

void solution_open_variant(struct solution *solution, const struct problem *problem,
                           const struct variant *variant)
{
    *solution = (struct solution){
        .problem = problem,
        .variant = variant,
        .program = {.name = g_strdup(variant->name),
                    .limits = problem->budget.limits,
                    .launches[START_PLAIN] = {.arguments = words_new(),
                                              .environment = words_new(),
                                              .entry = run_variant,
                                              .context = solution}},
    };
}

bool solution_open_program(struct solution *solution, const struct problem *problem, const char *path,
                           struct error *error)
{
    *solution = (struct solution){.problem = problem};
    return program_open(&solution->program, path, problem->options, problem->budget, error);
}

void solution_use_command(struct solution *solution, const GPtrArray *command)
{
    struct launch *launch = &solution->program.launches[START_PLAIN];
    launch->entry = NULL;
    words_add_all(launch->arguments, command);
}

void solution_close(struct solution *solution)
{
    program_close(&solution->program);
}

bool solution_judge(struct solution *solution, struct testcase *testcase, enum start start, double patience,
                    struct outcome *outcome, struct error *error)
{
    struct job job = {.limits = solution->program.limits};
    job.limits.seconds *= patience;
    GString typed;
    if (solution->program.launches[START_PLAIN].entry) {
        testcase_typed(testcase);
        typed = (GString){.str = testcase->typed, .len = solution->problem->input_type->bytes};
        job.input = &typed;
        job.limits.bytes += process_usage(getpid()).resident_bytes; /* its process is a copy of this one */
    } else {
        job.input = testcase_text(testcase);
    }
    return program_run(&solution->program, start, job, outcome, error) &&
           judge_output(testcase, outcome, error);
}

static bool count_failures(struct solution *solution, struct testcase *testcase, enum start start, int runs,
                           struct outcome *last_failure, int *failures, struct error *error)
{
    struct outcome outcome = outcome_new();
    bool ok = true;
    *failures = 0;
    for (int i = 0; i < runs && ok; i++) {
        ok = solution_judge(solution, testcase, start, 1, &outcome, error);
        if (ok && outcome.verdict != VERDICT_AC) {
            ++*failures;
            outcome_copy(last_failure, &outcome);
        }
    }
    outcome_free(&outcome);
    return ok;
}

bool solution_confirm(struct solution *solution, struct testcase *testcase, struct outcome *outcome,
                      enum repetition *repetition, struct error *error)
{
    const bool is_timing = outcome->verdict == VERDICT_TLE;
    int failures;
    *repetition = REPEATS;
    if (!count_failures(solution, testcase, START_PLAIN, 1, outcome, &failures, error))
        return false;
    if (failures > 0)
        return true;
    *repetition = is_timing ? FALSE_ALARM : FLAKY;
    if (!solution->program.can_start_warm)
        return true;

    /* If it always fails warm and never plainly, the fault is ours. */
    const int runs = is_timing ? 1 : RERUNS;
    if (!is_timing && !count_failures(solution, testcase, START_PLAIN, runs, outcome, &failures, error))
        return false;
    if (failures > 0)
        return true;
    if (!count_failures(solution, testcase, START_WARM, runs, outcome, &failures, error))
        return false;
    if (failures == runs) {
        solution->program.can_start_warm = false;
        *repetition = FALSE_ALARM;
    }
    return true;
}

bool solution_try(struct solution *solution, struct testcase *testcase, enum start start,
                  struct outcome *outcome, enum repetition *repetition, struct error *error)
{
    *repetition = REPEATS;
    const bool ok =
        solution_judge(solution, testcase, start, 1, outcome, error) &&
        (outcome->verdict == VERDICT_AC || solution_confirm(solution, testcase, outcome, repetition, error));
    if (*repetition == FALSE_ALARM)
        outcome_rule(outcome, VERDICT_AC, "%s", "");
    return ok;
}
