#include "cli/problem_set.h"

#include "generators/generators.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/base/suggest.h"
#include "harness/judge/layouts/workspace.h"

static const struct limits usual_limits = {.seconds = 2, .bytes = 256 * MEBIBYTE};

static bool read_budget(const struct options *options, struct budget *budget, struct error *error)
{
    *budget =
        (struct budget){.limits = usual_limits,
                        .time_is_given = options->time_limit > 0,
                        .memory_is_given = options->memory_limit > 0,
                        .stack_bytes = (uint64_t)(options->stack_limit * MEBIBYTE),
                        .streams = {.input_file = options->input_file, .output_file = options->output_file}};
    if (budget->time_is_given)
        budget->limits.seconds = options->time_limit;
    if (budget->memory_is_given)
        budget->limits.bytes = (uint64_t)(options->memory_limit * MEBIBYTE);
    if (!options->judge)
        return true;
    budget->judge = online_judge_find(options->judge, error);
    return budget->judge != NULL;
}

static bool read_comparison(const struct options *options, struct comparison_choice *choice,
                            struct error *error)
{
    *choice = (struct comparison_choice){.has_mode = options->compare != NULL,
                                         .has_case = options->ignore_case,
                                         .has_tolerance = options->has_tolerance,
                                         .comparison = {.ignores_case = options->ignore_case}};
    if (!comparison_set_tolerance(&choice->comparison, options->tolerance, error))
        return false;
    return !options->compare || compare_mode_parse(options->compare, &choice->comparison.mode, error);
}

/* Adds a problem that has only what the options say. NULL after an error. */
static struct problem *add_problem(struct problem_set *problems, const struct options *options,
                                   struct error *error)
{
    struct problem *problem = &problems->items[problems->count++];
    problem_init(problem);
    problem->options = &options->build;
    return read_budget(options, &problem->budget, error) ? problem : NULL;
}

static bool open_builtin(struct problem_set *problems, const struct options *options,
                         const struct builtin *builtin, struct error *error)
{
    struct comparison_choice comparison;
    struct problem *problem = add_problem(problems, options, error);
    if (!problem || !read_comparison(options, &comparison, error))
        return false;
    if (!problem->budget.judge)
        problem->budget.judge = online_judge_find("boj", error);
    problem_choose_comparison(problem, &comparison);
    return catalog_open(builtin, problem, error);
}

/* The folder's format or validator still checks inputs and shrinks them. */
static void keep_only_generators(struct families *families)
{
    size_t kept = 0;
    for (size_t i = 0; i < families->count; i++)
        if (families->items[i].program)
            families->items[kept++] = families->items[i];
    families->count = kept;
}

static bool open_own(struct problem_set *problems, const struct options *options, const char *folder,
                     unsigned roles, struct error *error)
{
    struct problem_request request = {.folder = folder,
                                      .folder_is_implied =
                                          folder && problems->operand_count == options->operands->len,
                                      .operands = problems->operands,
                                      .operand_count = problems->operand_count,
                                      .usual_judge = options->usual_judge,
                                      .format = options->format,
                                      .oracle = options->oracle,
                                      .validator = options->validator,
                                      .checker = options->checker,
                                      .interactor = options->interactor,
                                      .generators = options->generators,
                                      .roles = roles,
                                      .oracle_seconds = options->oracle_time_limit,
                                      .oracle_max_size = (int64_t)options->oracle_max_size};
    struct problem *problem = add_problem(problems, options, error);
    if (!problem || !read_comparison(options, &request.comparison, error))
        return false;
    if (!problem_open(problem, &request, error) || !generators_open(problem, roles & ROLE_GENERATORS, error))
        return false;
    if (options->generators->len > 0 && !options->format && !options->validator &&
        options->families->len == 0)
        keep_only_generators(&problem->families);
    return true;
}

/* Ends the message with what a problem can be. */
static bool list_choices(struct error *error)
{
    g_autoptr(GPtrArray) names = catalog_names();
    g_autofree char *list = words_join(names, ", ");
    error_append(error, ": %s, a folder, or --format, --generator or --validator", list);
    return false;
}

static bool is_archive(const char *name)
{
    return g_str_has_suffix(name, ".kpp") || g_str_has_suffix(name, ".zip");
}

static bool complain_of_name(const char *name, struct error *error)
{
    if (is_archive(name))
        return fail(error, "%s is an archive; unpack it with unzip, and name its folder", name);
    if (strpbrk(name, "./"))
        return fail(error, "%s: no such file or folder", name);
    g_autoptr(GPtrArray) names = catalog_names();
    error_set(error, "no problem or folder \"%s\"", name);
    suggest(error, name, names);
    return false;
}

static bool options_describe_problem(const struct options *options)
{
    return options->format || options->oracle || options->generators->len > 0 || options->validator ||
           options->interactor;
}

static bool open_named_builtin(struct problem_set *problems, const struct options *options, const char *name,
                               struct error *error)
{
    if (options_describe_problem(options) || options->checker)
        return fail(error,
                    "%s is built in, and has its own format, oracle and generators; a path needs a / in it",
                    name);
    if (options->input_file || options->output_file)
        return fail(error, "%s is built in, and uses standard input and output", name);
    if (path_exists(name))
        notice(NOTICE_WARNING, "%s means the built-in problem; write ./%s for the one in this folder", name,
               name);
    return open_builtin(problems, options, catalog_find(name), error);
}

/* With no operand and no files. */
static bool open_all(struct problem_set *problems, const struct options *options, enum naming naming,
                     struct error *error)
{
    if (naming == PROBLEM_REQUIRED || options->checker) {
        error_set(error, "name a problem");
        return list_choices(error);
    }
    g_autoptr(GPtrArray) names = catalog_names();
    for (size_t i = 0; i < names->len; i++)
        if (!open_builtin(problems, options, catalog_find(words_at(names, i)), error))
            return false;
    return true;
}

static const char *take_operand(struct problem_set *problems)
{
    problems->operand_count--;
    return *problems->operands++;
}

static bool takes_solutions(const struct options *options)
{
    const enum command_id command = options->command;
    return command == COMMAND_STRESS || command == COMMAND_TEST || command == COMMAND_SHRINK ||
           command == COMMAND_BENCH || command == COMMAND_RUN;
}

/* A folder that comes first is the problem, unless it is the only solution that the command has. */
static bool first_is_only_solution(const struct options *options)
{
    const GPtrArray *operands = options->operands;
    for (size_t i = 1; i < operands->len; i++)
        if (workspace_is_solution(words_at(operands, i)) || strchr(words_at(operands, i), '@'))
            return false;
    return takes_solutions(options) && workspace_is_solution(words_at(operands, 0));
}

/* An oracle alone, or generators alone, are only half of a problem, and the current folder may be the rest.
 */
static bool open_described(struct problem_set *problems, const struct options *options, unsigned roles,
                           struct error *error)
{
    const bool has_more = takes_solutions(options) && (workspace_declares_problem(".") ||
                                                       (!options->oracle && workspace_has_oracle(".")));
    const bool has_judge = options->oracle || options->interactor;
    const bool is_half =
        !options->format && !options->validator && (!has_judge || options->generators->len == 0);
    if (is_half && (has_more || (has_judge && takes_solutions(options) && workspace_is_problem("."))))
        return open_own(problems, options, ".", roles, error);
    if (has_more && (path_exists("metadata.yaml") || (!options->oracle && workspace_has_oracle("."))))
        notice(NOTICE_NOTE,
               "the options stand for the whole problem; to use this folder's settings and programs "
               "too, put . before the solution");
    return open_own(problems, options, NULL, roles, error);
}

static bool open_current_folder(struct problem_set *problems, const struct options *options, unsigned roles,
                                struct error *error)
{
    for (size_t i = 1; i < problems->operand_count; i++) {
        const char *operand = problems->operands[i];
        if (path_exists(operand) ? workspace_declares_problem(operand) : catalog_find(operand) != NULL)
            return fail(error, "%s is a problem, and the problem comes first", operand);
    }
    return open_own(problems, options, ".", roles, error);
}

/* A file, standard input, or SOURCE@COMMAND. */
static bool is_file_operand(const char *operand)
{
    return (path_exists(operand) && !is_archive(operand)) || g_str_equal(operand, "-") ||
           strchr(operand, '@');
}

bool problem_set_open(struct problem_set *problems, const struct options *options, enum naming naming,
                      unsigned roles, struct error *error)
{
    g_autoptr(GPtrArray) names = catalog_names();
    problems->items = g_new0(struct problem, names->len + 1);
    problems->operands = (char **)options->operands->pdata;
    problems->operand_count = options->operands->len;
    const char *first = problems->operand_count > 0 ? problems->operands[0] : NULL;
    const bool is_described = options_describe_problem(options);
    const bool folder_holds_inputs = is_described && roles == ROLE_VALIDATOR;

    if (first && catalog_find(first))
        return open_named_builtin(problems, options, take_operand(problems), error);
    if (first && path_is_folder(first) && !folder_holds_inputs && !first_is_only_solution(options))
        return open_own(problems, options, take_operand(problems), roles, error);
    if (is_described)
        return open_described(problems, options, roles, error);
    if (first ? is_file_operand(first) : naming == PROBLEM_REQUIRED && workspace_is_problem("."))
        return open_current_folder(problems, options, roles, error);
    if (first)
        return complain_of_name(first, error);
    return open_all(problems, options, naming, error);
}

void problem_set_free(struct problem_set *problems)
{
    for (size_t i = 0; i < problems->count; i++)
        problem_free(&problems->items[i]);
    g_free(problems->items);
}
