#include "cli/filed_solutions.h"

#include "cli/findings.h"
#include "harness/folder/staging.h"
#include "harness/problem/solution.h"
#include "harness/support/interrupt.h"

static void skip(struct invocation *invocation, const struct problem *problem, GPtrArray *filed, guint index,
                 const char *reason)
{
    const struct filed_solution *solution = g_ptr_array_remove_index(filed, index);
    report_skipped(invocation, problem, solution->name, reason);
}

/* A compile error is a verdict, but a missing toolchain is not. */
static bool can_open(const struct problem *problem, const char *path, struct error *error)
{
    struct solution solution = {0};
    const bool ok = solution_open_program(&solution, problem, path, path, problem->options, error);
    solution_close(&solution);
    return ok;
}

GPtrArray *filed_solutions_prepare(struct invocation *invocation, const struct problem *problem,
                                   GPtrArray *filed)
{
    struct error reason;
    GPtrArray *paths = words_new();
    while (paths->len < filed->len) {
        const struct filed_solution *solution = g_ptr_array_index(filed, paths->len);
        char *path = staging_prepare_solution(problem->files, solution->path, &reason);
        if (path)
            g_ptr_array_add(paths, path);
        else
            skip(invocation, problem, filed, paths->len, reason.message);
    }
    programs_prebuild(paths, problem->options, problem->budget);
    for (guint i = 0; i < paths->len && !interrupted();) {
        if (can_open(problem, words_at(paths, i), &reason)) {
            i++;
        } else {
            skip(invocation, problem, filed, i, reason.message);
            g_ptr_array_remove_index(paths, i);
        }
    }
    return paths;
}
