#include "cli/problem_set.h"

#include "generators/generators.h"
#include "harness/inputs/formatted.h"
#include "harness/inputs/opaque.h"
#include "harness/problem/judge.h"
#include "harness/support/file.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "harness/support/suggest.h"

static const struct limits usual_limits = {2, 256 * MEBIBYTE};

static struct problem *add_problem(struct problem_set *problems, const struct options *options)
{
    struct problem *problem = &problems->items[problems->count++];
    problem_init(problem);
    problem->options = &options->build;
    problem->comparison = (struct comparison){.has_tolerance = options->tolerance > 0,
                                              .absolute_error = options->tolerance,
                                              .relative_error = options->tolerance};
    problem->budget = (struct budget){usual_limits, options->time_limit > 0, options->memory_limit > 0};
    if (problem->budget.time_is_given)
        problem->budget.limits.seconds = options->time_limit;
    if (problem->budget.memory_is_given)
        problem->budget.limits.bytes = (uint64_t)(options->memory_limit * MEBIBYTE);
    return problem;
}

static char *copy_if_given(const char *string)
{
    return string ? g_strdup(string) : NULL;
}

/* The format's families go first, so that `random` is the default. */
static void add_format_families(struct problem *problem)
{
    struct families families = {0};
    format_add_families(problem->format, &families);
    for (size_t i = 0; i < problem->families.count; i++)
        families_add(&families, problem->families.items[i]);

    problem->families = families;
    problem->enumerate = format_enumerate;
}

static void choose_inputs(struct problem *problem)
{
    if (problem->format) {
        problem->inputs = &formatted_inputs;
        add_format_families(problem);
    } else {
        problem->inputs = problem->validators->len > 0 ? &validated_inputs : &opaque_inputs;
    }
}

static bool open_own(struct problem *problem, const struct options *options, const char *folder,
                     unsigned roles, struct error *error)
{
    struct problem_files parts = {.format = copy_if_given(options->format),
                                  .oracle = copy_if_given(options->oracle),
                                  .validator = copy_if_given(options->validator),
                                  .checker = copy_if_given(options->checker),
                                  .generators = words_new()};
    words_add_all(parts.generators, options->generators);
    bool ok = !folder || problem_files_find(&parts, folder, error);
    if ((roles & ROLE_ORACLE_IF_ANY) && parts.oracle)
        roles |= ROLE_ORACLE;
    ok = ok && problem_files_assemble(&parts, roles, options->oracle_time_limit, problem, error);
    if (ok)
        choose_inputs(problem);
    if (ok)
        judge_generators(problem);
    problem_files_free(&parts);
    return ok;
}

/* Ends the message with what a problem can be. */
static bool list_choices(struct error *error)
{
    g_autoptr(GPtrArray) names = catalog_names();
    g_autofree char *list = words_join(names, ", ");
    error_append(error, ": %s, a folder, or --format, --generator or --validator", list);
    return false;
}

static bool complain_of_name(const char *name, struct error *error)
{
    if (path_exists(name)) {
        error_set(error, "%s is a file, but the problem comes first", name);
        return list_choices(error);
    }
    if (strchr(name, '/'))
        return fail(error, "%s: no such folder", name);
    g_autoptr(GPtrArray) names = catalog_names();
    error_set(error, "no problem or folder \"%s\"", name);
    suggest(error, name, names);
    return false;
}

bool problem_set_open(struct problem_set *problems, const struct options *options, enum naming naming,
                      unsigned roles, struct error *error)
{
    const char *first = options->operands->len > 0 ? words_at(options->operands, 0) : NULL;
    const struct builtin *built_in = first ? catalog_find(first) : NULL;
    g_autoptr(GPtrArray) names = catalog_names();
    problems->items = g_new0(struct problem, names->len + 1);
    const bool has_parts =
        options->format || options->oracle || options->generators->len > 0 || options->validator;
    /* After --format, a folder may as well be one of inputs. */
    const bool is_folder =
        first && !built_in && path_is_folder(first) && !(has_parts && roles == ROLE_VALIDATOR);
    const size_t taken = first && (is_folder || built_in);
    problems->operands = (char **)options->operands->pdata + taken;
    problems->operand_count = options->operands->len - taken;

    if (built_in) {
        if (has_parts || options->checker)
            return fail(
                error,
                "%s is built in, and has its own format, oracle and generators; a path needs a / in it",
                first);
        if (path_exists(first))
            notice(NOTICE_WARNING, "%s means the built-in problem; write ./%s for the one in this folder",
                   first, first);
        return catalog_open(built_in, add_problem(problems, options), error);
    }
    if (is_folder || has_parts)
        return open_own(add_problem(problems, options), options, is_folder ? first : NULL, roles, error);
    if (first)
        return complain_of_name(first, error);
    if (naming == PROBLEM_REQUIRED || options->checker) {
        error_set(error, "name a problem");
        return list_choices(error);
    }
    for (size_t i = 0; i < names->len; i++)
        if (!catalog_open(catalog_find(words_at(names, i)), add_problem(problems, options), error))
            return false;
    return true;
}

void problem_set_free(struct problem_set *problems)
{
    for (size_t i = 0; i < problems->count; i++)
        problem_free(&problems->items[i]);
    g_free(problems->items);
}

bool problem_set_warn_if_invalid(const char *path, struct testcase *testcase, struct error *error)
{
    const enum check_result checked = judge_validate(testcase, error);
    if (checked == CHECK_NO)
        notice(NOTICE_WARNING, "%s is not an input that a judge would send: %s", file_label(path),
               error->message);
    return checked != CHECK_ERROR;
}
