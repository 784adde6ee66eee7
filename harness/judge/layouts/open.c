#include "harness/judge/layouts/open.h"

#include "harness/base/decode.h"
#include "harness/base/hash.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/inputs/format/size_range.h"
#include "harness/judge/kattis/time_limit.h"
#include "harness/judge/layouts/programs.h"
#include "harness/judge/layouts/recognise.h"
#include "harness/judge/layouts/workspace.h"
#include "harness/judge/stored/test_folder.h"

#include <inttypes.h>

/* A judge may not count the runtime itself, which a very small limit would not even hold. */
enum { LEAST_MEMORY_MB = 4 };

enum { LARGEST_UNKNOWN_SIZE = 1000 };

static void replace_paths(GPtrArray *paths, const char *path)
{
    g_ptr_array_set_size(paths, 0);
    words_add(paths, path);
}

static void take_named_files(struct problem_files *files, const struct problem_request *request)
{
    if (request->format) {
        g_free(files->format);
        files->format = g_strdup(request->format);
    }
    if (request->oracle) {
        replace_paths(files->oracles, request->oracle);
        const bool is_reference = g_str_has_prefix(path_name(request->oracle), "correct");
        files->oracle_kind = is_reference ? ORACLE_REFERENCE : ORACLE_BRUTE_FORCE;
    }
    if (request->oracle_max_size > 0)
        files->oracle_max_size = request->oracle_max_size;
    if (request->validator) {
        replace_paths(files->validators, request->validator);
        files->validator_convention = CONVENTION_TESTLIB;
    }
    if (request->checker) {
        replace_paths(files->checkers, request->checker);
        files->checker_convention = CONVENTION_TESTLIB;
        files->trims_for_checker = false;
    }
    if (request->interactor) {
        replace_paths(files->interactors, request->interactor);
        files->interactor_convention = CONVENTION_TESTLIB;
    }
    if (request->generators->len > 0) {
        g_ptr_array_set_size(files->generators, 0);
        words_add_all(files->generators, request->generators);
    }
}

/* In a package that `suite` wrote, one validator is our own reader with the format. It has nothing to add. */
static void drop_validator_of_format(struct problem_files *files)
{
    if (!files->format)
        return;
    g_autofree char *holder = g_path_get_dirname(files->format);
    const size_t found = words_find(files->validators, holder);
    if (found < files->validators->len)
        g_ptr_array_remove_index(files->validators, (guint)found);
}

/* The folder, or else the file that says the most about the inputs. */
static char *find_origin(const struct problem_files *files)
{
    if (files->folder)
        return g_strdup(files->folder);
    if (files->format)
        return g_strdup(files->format);
    if (files->generators->len > 0) {
        g_autoptr(GPtrArray) command = generator_command(words_at(files->generators, 0));
        return g_strdup(words_at(command, 0));
    }
    if (files->interactors->len > 0)
        return g_strdup(words_at(files->interactors, 0));
    g_assert(files->oracles->len > 0 || files->validators->len > 0);
    return g_strdup(words_at(files->oracles->len > 0 ? files->oracles : files->validators, 0));
}

static char *find_real_origin(const struct problem_files *files)
{
    g_autofree char *origin = find_origin(files);
    char *real = realpath(origin, NULL);
    return real ? real : g_steal_pointer(&origin);
}

/* A file such as input.format or gen.py says less about a problem than the folder that it is in. */
static char *choose_name(const struct problem_files *files)
{
    const char *name = path_name(files->origin);
    if (files->folder)
        return g_strdup(*name ? name : "problem");
    g_autofree char *parent = g_path_get_dirname(files->origin);
    const bool is_telling = files->format && !g_str_equal(name, "input.format");
    if (is_telling || !path_exists(files->origin) || !*path_name(parent))
        return path_stem(name);
    return g_strdup(path_name(parent));
}

/* The names of loose files repeat all the time, so their key also has a hash of the path. */
static void name_problem(struct problem *problem)
{
    struct problem_files *files = problem->files;
    if (!files->origin)
        files->origin = find_real_origin(files);
    problem->name = choose_name(files);
    if (files->folder)
        problem->key = g_strdup(problem->name);
    else
        problem->key = g_strdup_printf("%s-%06" PRIx64, problem->name, hash_string(0, files->origin) >> 40);
    problem->title = g_strdup(files->title ? files->title : problem->name);
}

/* What the user gave is in the budget already, and stays. */
static void set_budget(struct budget *budget, const struct problem_files *files,
                       const struct online_judge *usual_judge)
{
    if (files->seconds > 0 && !budget->time_is_given)
        budget->limits.seconds = files->seconds;
    if (files->megabytes > 0 && !budget->memory_is_given)
        budget->limits.bytes = (uint64_t)(MAX(files->megabytes, LEAST_MEMORY_MB) * MEBIBYTE);
    if (!budget->judge)
        budget->judge = files->judge ? files->judge : usual_judge;
    if (!budget->streams.input_file)
        budget->streams.input_file = files->input_file;
    if (!budget->streams.output_file)
        budget->streams.output_file = files->output_file;
    budget->output_bytes = files->output_bytes;
}

void problem_choose_comparison(struct problem *problem, const struct comparison_choice *users)
{
    const struct problem_files *files = problem->files;
    const struct online_judge *judge = problem->budget.judge;
    struct comparison usual = {.mode = files->usual_mode};
    if (judge) {
        struct error unused;
        const bool is_a_mode = compare_mode_parse(judge->compare, &usual.mode, &unused);
        g_assert(is_a_mode);
        usual.ignores_case = judge->ignores_case;
    }

    problem->comparison = usual;
    comparison_choose(&problem->comparison, &files->comparison);
    comparison_choose(&problem->comparison, users);
    for (size_t i = 0; i < files->groups->len; i++) {
        struct test_group *group = g_ptr_array_index(files->groups, i);
        group->comparison = usual;
        group->comparison.trims_lines = group->trims_lines;
        comparison_choose(&group->comparison, &group->choice);
        comparison_choose(&group->comparison, users);
    }
}

static bool check_judging(const struct problem *problem, const struct comparison_choice *users,
                          struct error *error)
{
    const struct problem_files *files = problem->files;
    if (files->checkers->len > 0 && files->interactor_convention == CONVENTION_KATTIS)
        return fail(error, "the interactor of %s judges alone, and writes nothing for a checker",
                    files->folder);
    const bool has_checker = files->checkers->len > 0 || files->interactors->len > 0;
    if (has_checker && (users->has_mode || users->has_case || users->has_tolerance))
        notice(NOTICE_WARNING,
               "the %s judges outputs, so --compare, --ignore-case and --tolerance do nothing",
               files->checkers->len > 0 ? "checker" : "interactor");
    if (files->needs_checker && !has_checker && !problem->comparison.has_tolerance)
        return fail(error,
                    "%s has several right answers (isSpecialJudge) but no checker, so right answers would be "
                    "rejected; give one "
                    "with --checker, or --tolerance if the answers are real numbers",
                    files->folder);
    return true;
}

static bool load_format(const char *path, struct problem *problem, struct error *error)
{
    g_autoptr(GString) source = g_string_new("");
    if (!decode_file(path, MAX_FORMAT_BYTES, decode_spacing, source, error))
        return false;
    problem->format = format_parse(path, source, error);
    if (!problem->format)
        return false;
    problem->sizes = format_sizes(problem->format);
    return true;
}

/* A folder's draft has only guessed its bounds. Where nothing needs it, it must not refuse a test. */
static void drop_needless_draft(struct problem *problem, const struct problem_request *request)
{
    struct problem_files *files = problem->files;
    const bool is_needless =
        request->roles & ROLE_GENERATORS ? files->generators->len > 0 : (request->roles & ROLE_CHECKER) != 0;
    if (!problem->format || problem->format->todos->len == 0 || request->format || !is_needless)
        return;
    g_clear_pointer(&problem->format, format_free);
    g_clear_pointer(&files->format, g_free);
    problem->sizes = (struct range){1, LARGEST_UNKNOWN_SIZE};
}

static bool read_folder(struct problem_files *files, const struct problem_request *request,
                        struct guesses *guesses, struct error *error)
{
    files->folder = g_strdup(request->folder);
    if (!recognise_folder(files, error))
        return false;
    const bool is_own_layout = !files->is_package && files->oracle_kind == ORACLE_BRUTE_FORCE;
    return !is_own_layout || workspace_adapt(files, request, guesses, error);
}

static bool describe(struct problem *problem, const struct problem_request *request, struct guesses *guesses,
                     struct error *error)
{
    struct problem_files *files = problem->files;
    if (request->folder && !read_folder(files, request, guesses, error))
        return false;
    take_named_files(files, request);
    drop_validator_of_format(files);
    name_problem(problem);
    set_budget(&problem->budget, files, request->usual_judge);
    problem_choose_comparison(problem, &request->comparison);
    files->build = *problem->options;
    files->build.tags = files->tags;
    problem->options = &files->build;
    test_files_add_all(&problem->samples, &files->tests);
    problem->sizes = (struct range){1, LARGEST_UNKNOWN_SIZE};
    return true;
}

/* Refuses what would make a verdict false, and loads the format. */
static bool prepare(struct problem *problem, const struct problem_request *request, struct error *error)
{
    if ((request->roles & ROLE_TESTS) && !test_gaps_refuse(problem->files->gaps, error))
        return false;
    if ((request->roles & ROLE_CHECKER) && !check_judging(problem, &request->comparison, error))
        return false;
    if (problem->files->format && !load_format(problem->files->format, problem, error))
        return false;
    drop_needless_draft(problem, request);
    return true;
}

/* A checker may need a right solution, to have an answer. */
static bool open_interactor(struct problem *problem, struct error *error)
{
    const unsigned roles = ROLE_CHECKER | (problem->files->checkers->len > 0 ? ROLE_ORACLE_IF_ANY : 0);
    return programs_open(problem, &(struct problem_request){.roles = roles}, error);
}

bool problem_open(struct problem *problem, const struct problem_request *request, struct error *error)
{
    struct guesses guesses = {0};
    if (!describe(problem, request, &guesses, error))
        return false;
    if (request->roles == 0) /* even then, a solution needs its interactor */
        return problem->files->interactors->len == 0 || open_interactor(problem, error);
    if (!prepare(problem, request, error))
        return false;
    if (request->folder_is_implied || guesses.took_oracle || guesses.took_generator ||
        guesses.tests_left_out > 0)
        workspace_announce(problem->files, request->roles, guesses);
    struct problem_request at_once = *request;
    if (guesses.took_oracle && !(request->roles & ROLE_GENERATORS))
        at_once.roles &= ~(unsigned)ROLE_ORACLE_IF_ANY;
    if (!programs_open(problem, &at_once, error))
        return false;
    if ((request->roles & ROLE_TIME_LIMIT) && time_limit_is_unknown(problem))
        return time_limit_find(problem, error);
    return true;
}

bool problem_open_guessed_oracle(struct problem *problem, double seconds, struct error *error)
{
    const struct problem_request request = {.roles = ROLE_ORACLE, .oracle_seconds = seconds};
    return problem->oracle || problem->interactor || problem->files->oracles->len == 0 ||
           programs_open(problem, &request, error);
}
