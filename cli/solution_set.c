#include "cli/solution_set.h"

#include "harness/support/notice.h"
#include "harness/support/path.h"

static bool enter(struct solution_set *solutions, struct invocation *invocation,
                  const struct problem *problem, const char *name)
{
    struct error *error = &invocation->harness_error.error;
    const bool is_bare = problem->variants->len > 0 && !strchr(name, '/');
    const struct variant *variant = is_bare ? catalog_find_variant(problem, name, error) : NULL;
    struct solution *solution = &solutions->solutions[solutions->count];
    if (variant && path_exists(name))
        notice(NOTICE_WARNING, "%s means the built-in variant; write ./%s for the file", name, name);
    if (variant && cpu_missing(variant->needs)) {
        g_autofree char *reason = g_strdup_printf("it needs %s", cpu_missing(variant->needs));
        report_skipped(invocation, problem, name, reason);
        return true;
    }
    if (variant) {
        solution_open_variant(solution, problem, variant);
    } else if (is_bare && !path_exists(name) && !strchr(name, '.')) {
        return false;
    } else if (!solution_open_program(solution, problem, name, name, problem->options, error)) {
        solution_close(solution);
        return false;
    }
    result_init(&solutions->results[solutions->count++], solution);
    return true;
}

bool solution_set_open(struct solution_set *solutions, struct invocation *invocation,
                       const struct problem *problem, char *const *names, size_t count)
{
    struct error *error = &invocation->harness_error.error;
    const size_t total = count > 0 ? count : problem->variants->len;
    if (total == 0 || total > MAX_SOLUTIONS)
        return total ? fail(error, "a run can take %d solutions at most", MAX_SOLUTIONS)
                     : fail(error, "name a solution: a source file or an executable");
    solutions->solutions = g_malloc0_n(total, sizeof *solutions->solutions);
    solutions->results = g_malloc0_n(total, sizeof *solutions->results);
    for (size_t i = 0; i < total; i++)
        if (!enter(solutions, invocation, problem, count > 0 ? names[i] : problem_variant(problem, i)->name))
            return false;
    return solutions->count > 0 ||
           fail(error, "this processor can run none of the solutions that were named");
}

void solution_set_close(struct solution_set *solutions)
{
    for (size_t i = 0; i < solutions->count; i++) {
        result_free(&solutions->results[i]);
        solution_close(&solutions->solutions[i]);
    }
    free(solutions->solutions);
    free(solutions->results);
}
