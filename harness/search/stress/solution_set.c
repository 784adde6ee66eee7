#include "harness/search/stress/solution_set.h"

#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/staging.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/solution/variant_file.h"

static void clear_skip(void *element)
{
    struct skip *skip = element;
    g_free(skip->problem);
    g_free(skip->solution);
    g_free(skip->reason);
}

GArray *skips_new(void)
{
    GArray *skips = g_array_new(FALSE, FALSE, sizeof(struct skip));
    g_array_set_clear_func(skips, clear_skip);
    return skips;
}

void skips_add(GArray *skips, const struct problem *problem, const char *solution, const char *reason)
{
    const struct skip skip = {g_strdup(problem->name), g_strdup(solution), g_strdup(reason)};
    g_array_append_val(skips, skip);
    notice(NOTICE_NOTE, "%s is skipped: %s", solution, reason);
}

static bool open_file(struct solution *solution, const struct problem *problem, const char *name,
                      const char *path, const struct build_options *options, struct error *error)
{
    if (variant_file_is_one(path))
        return solution_open_variant_file(solution, problem, name, path, options, error);
    g_autofree char *prepared = staging_prepare_named(problem->files, path, error);
    return prepared && solution_open_program(solution, problem, name, prepared, options, error);
}

/* The SOURCE of SOURCE@COMMAND, or NULL if the name has no such form. Both parts may hold an @ of their own.
 */
static char *source_before_command(const char *name)
{
    if (path_exists(name))
        return NULL;
    for (const char *at = strchr(name, '@'); at; at = strchr(at + 1, '@')) {
        g_autofree char *path = g_strndup(name, (size_t)(at - name));
        if (path_exists(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

/* The command counts as a --toolchain that comes after all others. */
static bool open_with_command(struct solution *solution, const struct problem *problem, const char *name,
                              const char *path, struct error *error)
{
    const struct language *language = language_of_program(path);
    if (!language)
        return fail(error, "%s: only a source file can be given a command, and %s is none", name, path);
    g_autofree char *override = g_strconcat(language->key, "=", name + strlen(path) + 1, NULL);
    if (!toolchain_check_override(override, error))
        return fail(error, "%s: after the @ comes a command, with its quotes closed, as in mine.py@pypy3",
                    name);
    g_autoptr(GPtrArray) toolchains = words_new();
    words_add_all(toolchains, problem->options->toolchains);
    words_add(toolchains, override);
    struct build_options options = *problem->options;
    options.toolchains = toolchains;
    return open_file(solution, problem, name, path, &options, error);
}

static bool open_named(struct solution *solution, const struct problem *problem, const char *name,
                       struct error *error)
{
    if (problem->variants->len > 0 && !strchr(name, '/')) {
        const struct variant *variant = problem_find_variant(problem, name, error);
        if (variant && path_exists(name))
            notice(NOTICE_WARNING, "%s means the built-in variant; write ./%s for the file", name, name);
        if (variant) {
            solution_open_variant(solution, problem, variant);
            return true;
        }
        if (!path_exists(name) && !strchr(name, '.'))
            return false;
    }
    g_autofree char *source = source_before_command(name);
    if (source)
        return open_with_command(solution, problem, name, source, error);
    return open_file(solution, problem, name, name, problem->options, error);
}

static bool add_solution(struct solution_set *solutions, const struct problem *problem, const char *name,
                         GArray *skips, struct error *error)
{
    struct solution *solution = &solutions->solutions[solutions->count];
    if (!open_named(solution, problem, name, error)) {
        solution_close(solution);
        return false;
    }
    const char *missing = solution->variant ? cpu_missing(solution->variant->needs) : NULL;
    if (missing) {
        g_autofree char *reason = g_strdup_printf("it needs %s", missing);
        skips_add(skips, problem, name, reason);
        solution_close(solution);
        return true;
    }
    result_init(&solutions->results[solutions->count++], solution);
    return true;
}

static void prebuild_programs(const struct problem *problem, char *const *names, size_t count)
{
    g_autoptr(GPtrArray) paths = words_new();
    for (size_t i = 0; i < count; i++)
        if (path_exists(names[i]) && !variant_file_is_one(names[i]) && !words_contain(paths, names[i]))
            words_add(paths, names[i]);
    programs_prebuild(paths, problem->options, problem->budget);
}

bool solution_set_open(struct solution_set *solutions, const struct problem *problem, char *const *names,
                       size_t count, GArray *skips, struct error *error)
{
    const size_t total = count > 0 ? count : problem->variants->len;
    if (total == 0)
        return fail(error, "name a solution: a source file or an executable");
    if (total > MAX_SOLUTIONS)
        return fail(error, "a run can take %d solutions at most", MAX_SOLUTIONS);
    prebuild_programs(problem, names, count);
    solutions->solutions = g_new0(struct solution, total);
    solutions->results = g_new0(struct result, total);
    for (size_t i = 0; i < total; i++) {
        const char *name = count > 0 ? names[i] : problem_variant(problem, i)->name;
        if (!add_solution(solutions, problem, name, skips, error))
            return false;
    }
    if (solutions->count == 0)
        return fail(error, "this processor can run none of the solutions that were named");
    return true;
}

static void skip_filed(GArray *skips, const struct problem *problem, GPtrArray *filed, guint index,
                       const char *reason)
{
    const struct filed_solution *solution = g_ptr_array_remove_index(filed, index);
    skips_add(skips, problem, solution->name, reason);
}

/* A compile error is a verdict, but a missing toolchain is not. */
static bool can_open(const struct problem *problem, const char *path, struct error *error)
{
    struct solution solution = {0};
    const bool ok = solution_open_program(&solution, problem, path, path, problem->options, error);
    solution_close(&solution);
    return ok;
}

/* Builds the solutions, and returns the paths by which to open them. */
static GPtrArray *prepare_filed(GArray *skips, const struct problem *problem, GPtrArray *filed)
{
    struct error reason;
    GPtrArray *paths = words_new();
    while (paths->len < filed->len) {
        const struct filed_solution *solution = g_ptr_array_index(filed, paths->len);
        char *path = staging_prepare_solution(problem->files, solution->path, &reason);
        if (path)
            g_ptr_array_add(paths, path);
        else
            skip_filed(skips, problem, filed, paths->len, reason.message);
    }
    programs_prebuild(paths, problem->options, problem->budget);
    for (guint i = 0; i < paths->len && !interrupted();) {
        if (can_open(problem, words_at(paths, i), &reason)) {
            i++;
        } else {
            skip_filed(skips, problem, filed, i, reason.message);
            g_ptr_array_remove_index(paths, i);
        }
    }
    return paths;
}

bool solution_set_open_filed(struct solution_set *solutions, const struct problem *problem, GPtrArray *filed,
                             GArray *skips, struct error *error)
{
    solutions->filed = g_ptr_array_ref(filed);
    g_autoptr(GPtrArray) paths = prepare_filed(skips, problem, filed);
    return paths->len == 0 ||
           solution_set_open(solutions, problem, (char **)paths->pdata, paths->len, skips, error);
}

const char *solution_set_name(const struct solution_set *solutions, size_t index)
{
    if (!solutions->filed)
        return solution_name(&solutions->solutions[index]);
    return solution_set_filing(solutions, index)->name;
}

const struct filed_solution *solution_set_filing(const struct solution_set *solutions, size_t index)
{
    const struct solution *solution = &solutions->solutions[index];
    if (solutions->filed)
        return g_ptr_array_index(solutions->filed, index);
    return problem_files_find_solution(solution->problem->files, solution_name(solution));
}

bool solution_set_is_labelled_wrong(const struct solution_set *solutions, size_t index)
{
    const struct filed_solution *filed = solution_set_filing(solutions, index);
    if (filed)
        return filed_solution_is_wrong(filed);
    return path_is_labelled_wrong(solution_name(&solutions->solutions[index]));
}

bool solution_set_choose_rival(const struct solution_set *solutions, struct problem *problem,
                               struct error *error)
{
    const size_t first = results_first_passing(solutions->results, solutions->count);
    if (problem_has_oracle(problem) || !problem_compares_outputs(problem) || first + 1 >= solutions->count)
        return true;
    const struct solution *rival = &solutions->solutions[first];
    return oracle_use_rival(problem, rival->program, &rival->options, error);
}

void solution_set_free(struct solution_set *solutions)
{
    for (size_t i = 0; i < solutions->count; i++) {
        result_free(&solutions->results[i]);
        solution_close(&solutions->solutions[i]);
    }
    g_free(solutions->solutions);
    g_free(solutions->results);
    g_clear_pointer(&solutions->filed, g_ptr_array_unref);
}
