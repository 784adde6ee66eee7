#include "harness/judge/layouts/programs.h"

#include "harness/base/file.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/staging.h"
#include "harness/programs/compile/source.h"

enum { HELPER_SECONDS = 30, BRUTE_FORCE_SECONDS = 2, LEAST_REFERENCE_SECONDS = 8 };
enum { MOST_GENERATORS = 32, GENERATOR_WEIGHT = 8 };

/* The path may itself have spaces in it, so the longest start of the text that names a file is taken. */
GPtrArray *generator_command(const char *text)
{
    GPtrArray *command = words_new();
    g_autofree char *path = g_strdup(text);
    while (!path_exists(path) && strchr(path, ' '))
        *strrchr(path, ' ') = '\0';
    const char *rest = text;
    if (path_exists(path)) {
        words_add(command, path);
        rest += strlen(path);
    }
    const bool is_blank = rest[strspn(rest, " ")] == '\0';
    if (command->len > 0 && is_blank)
        return command;
    if (!words_split(command, rest)) { /* opening it will say that there is no such file */
        g_ptr_array_set_size(command, 0);
        words_add(command, text);
    }
    return command;
}

static void add_sources(GPtrArray *sources, const GPtrArray *paths, size_t most)
{
    for (size_t i = 0; i < MIN(paths->len, most); i++)
        words_add(sources, words_at(paths, i));
}

/* Programs that include testlib.h take seconds each. Building them side by side fills the cache, and whatever
 * goes wrong is met again, and reported, when they are opened one by one. */
static void prebuild(const struct problem *problem, unsigned roles)
{
    const struct problem_files *files = problem->files;
    g_autoptr(GPtrArray) sources = words_new();
    for (size_t i = 0; (roles & ROLE_GENERATORS) && i < files->generators->len; i++) {
        g_autoptr(GPtrArray) command = generator_command(words_at(files->generators, i));
        if (!words_contain(sources, words_at(command, 0)))
            words_add(sources, words_at(command, 0));
    }
    if (roles & ROLE_VALIDATOR)
        add_sources(sources, files->validators, SIZE_MAX);
    if (roles & ROLE_CHECKER) {
        add_sources(sources, files->checkers, SIZE_MAX);
        add_sources(sources, files->interactors, 1);
    }
    if (roles & (ROLE_ORACLE | ROLE_ORACLE_IF_ANY))
        add_sources(sources, files->oracles, 1);
    struct build_options options = *problem->options;
    options.sanitize = false;
    programs_prebuild(sources, &options, (struct budget){.limits = problem->budget.limits});
}

/* `role` is "validator", "checker" or "interactor". */
static struct program *open_helper(const struct problem *problem, const char *role, const char *path,
                                   enum convention convention, struct error *error)
{
    if (convention == CONVENTION_TESTLIB && !g_str_has_suffix(path, ".ctd"))
        return problem_open_program(problem, role, path, HELPER_SECONDS, error);
    g_autofree char *prepared = staging_prepare_validator(problem->files, path, error);
    if (prepared)
        return problem_open_program(problem, role, prepared, HELPER_SECONDS, error);
    error_prefix(error, "the %s %s cannot run: ", role, path);
    return NULL;
}

static bool open_validators(struct problem *problem, struct error *error)
{
    struct problem_files *files = problem->files;
    while (problem->validators->len < files->validators->len) {
        const guint next = problem->validators->len;
        struct program *validator = open_helper(problem, "validator", words_at(files->validators, next),
                                                files->validator_convention, error);
        if (validator) {
            g_ptr_array_add(problem->validators, validator);
            continue;
        }
        if (files->validator_convention != CONVENTION_KATTIS || interrupted())
            return false;
        if (!files->missing_validator)
            files->missing_validator = g_strdup(error->message);
        g_ptr_array_remove_index(files->validators, next);
    }
    return true;
}

static bool open_checkers(struct problem *problem, struct error *error)
{
    const struct problem_files *files = problem->files;
    for (size_t i = 0; i < files->checkers->len; i++) {
        struct program *checker =
            open_helper(problem, "checker", words_at(files->checkers, i), files->checker_convention, error);
        if (!checker)
            return false;
        g_ptr_array_add(problem->checkers, checker);
    }
    if (files->interactors->len == 0)
        return true;
    problem->interactor = open_helper(problem, "interactor", words_at(files->interactors, 0),
                                      files->interactor_convention, error);
    return problem->interactor != NULL;
}

/* A reference solution should answer at any size, but a brute force must be given up on soon. */
static double usual_oracle_seconds(const struct problem_files *files)
{
    if (files->oracle_kind == ORACLE_BRUTE_FORCE)
        return BRUTE_FORCE_SECONDS;
    return MAX(3 * files->seconds + 2, LEAST_REFERENCE_SECONDS);
}

static struct program *try_oracle(const struct problem *problem, const char *path, double seconds,
                                  struct error *error)
{
    if (problem->files->oracle_kind != ORACLE_SUBMISSION)
        return problem_open_program(problem, "oracle", path, seconds, error);
    g_autofree char *prepared = staging_prepare_solution(problem->files, path, error);
    return prepared ? problem_open_program(problem, "oracle", prepared, seconds, error) : NULL;
}

/* A table that is filled whatever the input would take most of a search's time. The memory on the samples
 * tells that, and unlike a time it is the same in every run. A failed run is no better. */
static bool is_heavy(const struct test_files *tests, struct program *program)
{
    enum { TABLE_BYTES = 32 * MEBIBYTE };
    g_autoptr(GString) sample = g_string_new(NULL);
    AUTO(outcome) outcome = outcome_new();
    struct error ignored;
    for (size_t i = 0; i < test_files_count(tests) && !test_files_at(tests, i)->is_secret; i++)
        if (file_read(test_files_at(tests, i)->path, MAX_INPUT_BYTES, sample, &ignored) &&
            program_run(program, START_PLAIN, (struct job){.input = sample}, &outcome, &ignored) &&
            (outcome.verdict != VERDICT_AC || outcome.peak_bytes >= TABLE_BYTES))
            return true;
    return false;
}

static bool is_native(const char *path)
{
    return language_of(path) && language_of(path)->is_c_family;
}

static void prefer_lean_submission(struct problem *problem, double seconds)
{
    const struct test_files *tests = &problem->files->tests;
    GPtrArray *paths = problem->files->oracles;
    if (paths->len < 2 || !is_native(words_at(paths, 1)) || !is_heavy(tests, problem->oracle))
        return;
    for (guint i = 1; i < paths->len && is_native(words_at(paths, i)); i++) {
        struct error ignored;
        struct program *other = try_oracle(problem, words_at(paths, i), seconds, &ignored);
        if (other && !is_heavy(tests, other)) {
            problem_close_program(problem->oracle);
            problem->oracle = other;
            g_ptr_array_remove_range(paths, 0, i);
            return;
        }
        if (other)
            problem_close_program(other);
    }
}

/* One that cannot run here has no say. */
static void list_other_oracles(struct problem *problem)
{
    struct problem_files *files = problem->files;
    const struct filed_solution *oracle =
        problem->oracle ? problem_files_find_solution(files, words_at(files->oracles, 0)) : NULL;
    for (size_t i = 0; i < files->solutions->len; i++) {
        const struct filed_solution *solution = g_ptr_array_index(files->solutions, i);
        if (solution == oracle || !filed_solution_is_right(solution))
            continue;
        struct error ignored;
        char *path = staging_prepare_solution(files, solution->path, &ignored);
        if (path)
            g_ptr_array_add(problem->other_oracles, path);
    }
}

static bool say_oracle_is_missing(const struct problem_files *files, struct error *error)
{
    if (files->is_package)
        return fail(error, "%s has no accepted submission that can run here; name an oracle with --oracle",
                    files->folder);
    if (files->folder)
        return fail(error, "%s holds no oracle.*, brute.* or correct* in a language that is supported",
                    files->folder);
    return fail(error, "name the program that gives the right answers with --oracle");
}

static bool open_oracle(struct problem *problem, const struct problem_request *request, struct error *error)
{
    struct problem_files *files = problem->files;
    const double seconds =
        request->oracle_seconds > 0 ? request->oracle_seconds : usual_oracle_seconds(files);
    while (files->oracles->len > 0) {
        problem->oracle = try_oracle(problem, words_at(files->oracles, 0), seconds, error);
        if (problem->oracle)
            break;
        if (interrupted() || (files->oracles->len == 1 && files->oracle_kind != ORACLE_SUBMISSION))
            return false;
        /* A package has many accepted submissions, and any of them may answer. */
        if (files->oracle_kind != ORACLE_SUBMISSION)
            notice(NOTICE_WARNING, "passing over %s as the oracle: %.*s", words_at(files->oracles, 0),
                   (int)strcspn(error->message, "\n"), error->message);
        g_ptr_array_remove_index(files->oracles, 0);
    }
    if (files->interactors->len > 0) { /* it has no answers to give */
        problem->reference = g_steal_pointer(&problem->oracle);
        return true;
    }
    if (files->oracle_kind == ORACLE_SUBMISSION)
        prefer_lean_submission(problem, seconds);
    list_other_oracles(problem);
    if (!problem->oracle && (request->roles & ROLE_ORACLE))
        return say_oracle_is_missing(files, error);
    return true;
}

/* testlib takes the word after "-sorted" or "-n5" as its value, and here that would be the seed. */
static void close_last_flag(GPtrArray *arguments, const struct program *program)
{
    if (arguments->len == 0 || !program->language || !program->language->is_c_family ||
        !source_matches(program->build.source->str, "(?s)\\A(?=.*\\bregisterGen\\b).*\\b(has_)?opt\\s*[<(]"))
        return;
    char *flag = words_at(arguments, arguments->len - 1);
    if (!source_matches(flag, "\\A--?(?!seed$)[A-Za-z][^=]*\\z"))
        return;
    const int key_end = (int)strspn(flag, "-") + 1;
    arguments->pdata[arguments->len - 1] = g_ascii_isdigit(flag[key_end])
                                               ? g_strdup_printf("%.*s=%s", key_end, flag, flag + key_end)
                                               : g_strconcat(flag, "=true", NULL);
    g_free(flag);
}

static bool open_generator(struct problem *problem, const char *text, struct error *error)
{
    g_autoptr(GPtrArray) arguments = generator_command(text);
    g_autofree char *path = g_ptr_array_steal_index(arguments, 0);
    struct program *program = problem_open_program(problem, "generator", path, HELPER_SECONDS, error);
    if (!program)
        return false;
    g_autofree char *typed = words_join(arguments, " ");
    char *name = g_strjoin(" ", path_name(path), arguments->len > 0 ? typed : NULL, NULL);
    g_ptr_array_add(problem->files->family_names, name);
    close_last_flag(arguments, program);
    words_add(arguments, "SEED"); /* each run replaces the last argument */
    program_set_arguments(program, arguments);
    families_add(&problem->families, (struct family){.name = name,
                                                     .summary = "the problem's own generator",
                                                     .weight = GENERATOR_WEIGHT,
                                                     .program = program});
    return true;
}

/* A package may have several validators, and a folder several references. Else it is a guess which counts. */
static bool check_is_one(const GPtrArray *paths, const char *role, struct error *error)
{
    return paths->len <= 1 || fail(error, "both %s and %s could be the %s; remove one, or choose with --%s",
                                   words_at(paths, 0), words_at(paths, 1), role, role);
}

static bool check_roles(const struct problem_files *files, unsigned roles, struct error *error)
{
    if (files->is_package)
        return true;
    const bool has_brute_force =
        (roles & (ROLE_ORACLE | ROLE_ORACLE_IF_ANY)) && files->oracle_kind == ORACLE_BRUTE_FORCE;
    if (has_brute_force && !check_is_one(files->oracles, "oracle", error))
        return false;
    if ((roles & ROLE_VALIDATOR) && !check_is_one(files->validators, "validator", error))
        return false;
    return !(roles & ROLE_CHECKER) || (check_is_one(files->checkers, "checker", error) &&
                                       check_is_one(files->interactors, "interactor", error));
}

bool programs_open(struct problem *problem, const struct problem_request *request, struct error *error)
{
    const struct problem_files *files = problem->files;
    const unsigned roles = request->roles;
    const bool is_interactive = files->interactors->len > 0;
    if (is_interactive && (roles & ROLE_ORACLE) && !(roles & ROLE_CHECKER))
        return fail(error,
                    "%s is interactive, so an input has no one answer; gauntlet run shows a conversation",
                    problem->name);
    if (!is_interactive && (roles & ROLE_ORACLE) && files->oracles->len == 0)
        return say_oracle_is_missing(files, error);
    if (files->generators->len > MOST_GENERATORS)
        return fail(error, "a problem may have %d generators at most", MOST_GENERATORS);
    if (!check_roles(files, roles, error))
        return false;
    prebuild(problem, roles);
    if ((roles & ROLE_VALIDATOR) && !open_validators(problem, error))
        return false;
    if ((roles & ROLE_CHECKER) && !open_checkers(problem, error))
        return false;
    if ((roles & (ROLE_ORACLE | ROLE_ORACLE_IF_ANY)) && !open_oracle(problem, request, error))
        return false;
    for (size_t i = 0; (roles & ROLE_GENERATORS) && i < files->generators->len; i++)
        if (!open_generator(problem, words_at(files->generators, i), error))
            return false;
    return true;
}
