#include "harness/problem/problem_files.h"

#include "harness/format/extent.h"
#include "harness/problem/test_load.h"
#include "harness/run/process.h"
#include "harness/support/cpu.h"
#include "harness/support/decode.h"
#include "harness/support/hash.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

#include <inttypes.h>
#include <unistd.h>

enum { HELPER_SECONDS = 30, BRUTE_FORCE_SECONDS = 2, MOST_GENERATORS = 32, LARGEST_UNKNOWN_SIZE = 1000 };

/* Adds the programs whose name is `stem`, or begins with it. A source hides an executable of its name. */
static void find_programs(const char *folder, const GPtrArray *names, const char *stem, bool is_prefix,
                          GPtrArray *found)
{
    g_autoptr(GPtrArray) stems = words_new();
    for (int sources = 1; sources >= 0; sources--) {
        for (size_t i = 0; i < names->len; i++) {
            const char *name = words_at(names, i);
            char *path = g_build_filename(folder, name, NULL);
            char *own_stem = path_stem(name);
            const bool fits = is_prefix ? g_str_has_prefix(name, stem) : g_str_equal(own_stem, stem);
            const bool is_script = !*path_extension(name) || g_str_equal(path_extension(name), ".sh");
            if (fits && (sources ? language_of(name) != NULL
                                 : is_script && path_is_executable(path) && !words_contain(stems, own_stem)))
                words_add(found, path);
            if (fits && language_of(name))
                words_add(stems, own_stem);
            free(own_stem);
            free(path);
        }
    }
}

static void find_one(const char *folder, const GPtrArray *names, const char *stem, bool is_prefix,
                     char **part)
{
    g_autoptr(GPtrArray) found = words_new();
    find_programs(folder, names, stem, is_prefix, found);
    if (!*part && found->len > 0) {
        *part = g_strdup(words_at(found, 0));
        if (found->len > 1 && !is_prefix)
            notice(NOTICE_WARNING, "%s holds several files named %s; using %s", folder, stem,
                   path_name(*part));
    }
}

/* testcase.ac keeps large fixed inputs as programs that print them. */
static void find_printers(struct problem_files *parts, const GPtrArray *names)
{
    g_autoptr(GPtrArray) printers = words_new();
    find_programs(parts->folder, names, "singlegen", true, printers);
    for (size_t i = 0; i < printers->len; i++) {
        char *answer = g_strdup_printf("%s.out", words_at(printers, i));
        LIST_PUSH(&parts->samples,
                  (struct test_file){g_strdup(words_at(printers, i)),
                                     path_exists(answer) ? g_strdup(answer) : NULL, TEST_PROGRAM});
        free(answer);
    }
}

bool problem_files_find(struct problem_files *parts, const char *folder, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    char *metadata = g_build_filename(folder, "metadata.yaml", NULL);
    parts->folder = g_strdup(folder);
    const bool ok = folder_list(folder, names, error) &&
                    test_files_collect(&parts->samples, folder, false, error) &&
                    (!path_exists(metadata) || metadata_read(metadata, &parts->metadata, error));
    if (!parts->format && words_contain(names, "input.format"))
        parts->format = g_build_filename(folder, "input.format", NULL);
    find_one(folder, names, "oracle", false, &parts->oracle);
    find_one(folder, names, "correct", true, &parts->oracle);
    find_one(folder, names, "validator", false, &parts->validator);
    find_one(folder, names, "checker", false, &parts->checker);
    if (parts->generators->len == 0)
        find_programs(folder, names, "generator", true, parts->generators);
    find_printers(parts, names);
    if (parts->metadata.is_output_only)
        LIST_PUSH(&parts->samples, (struct test_file){g_strdup("the empty input"), NULL, TEST_EMPTY});
    free(metadata);
    return ok;
}

static void name_problem(const struct problem_files *parts, struct problem *problem)
{
    const char *origin = parts->folder            ? parts->folder
                         : parts->format          ? parts->format
                         : parts->generators->len ? words_at(parts->generators, 0)
                         : parts->oracle          ? parts->oracle
                                                  : parts->validator;
    char *real = realpath(origin, NULL);
    const char *path = real ? real : origin;
    if (parts->folder) {
        problem->name = g_strdup(*path_name(path) ? path_name(path) : "problem");
        problem->key = g_strdup(problem->name);
    } else { /* such names repeat, so the name alone would mix their saved failures */
        char *parent = g_path_get_dirname(path);
        const bool is_bland = !parts->format || g_str_equal(path_name(path), "input.format");
        problem->name =
            is_bland && real && *path_name(parent) ? g_strdup(path_name(parent)) : path_stem(path);
        free(parent);
        problem->key = g_strdup_printf("%s-%06" PRIx64, problem->name, hash_string(0, path) >> 40);
    }
    problem->title = g_strdup(parts->metadata.title ? parts->metadata.title : problem->name);
    free(real);
}

static bool load_format(const char *path, struct problem *problem, struct error *error)
{
    g_autoptr(GString) source = g_string_new(NULL);
    if (decode_file(path, MAX_FORMAT_BYTES, decode_spacing, source, error))
        problem->format = format_parse(path, source, error);
    if (problem->format)
        problem->sizes = format_sizes(problem->format);
    return problem->format != NULL;
}

/* Programs that include testlib.h take many seconds each. Compiling them side by side fills the cache,
 * and whatever goes wrong is met again, and reported, when they are opened one by one. */
static void warm_cache(const GPtrArray *paths, const struct problem *problem)
{
    pid_t children[MOST_GENERATORS + 3] = {0};
    size_t started = 0;
    size_t reaped = 0;
    notice(NOTICE_PROGRESS, "compiling the problem's programs");
    for (size_t i = 0; i < paths->len && paths->len > 1; i++) {
        const struct language *language = language_of(words_at(paths, i));
        if (!language || language->locate)
            continue;
        if (started - reaped == cpu_count())
            process_reap(children[reaped++]);
        const pid_t child = process_fork_bound();
        if (child == 0) {
            struct error ignored;
            notice_listen(NULL);
            problem_open_program(problem, "program", words_at(paths, i), HELPER_SECONDS, &ignored);
            _exit(0);
        }
        if (child > 0)
            children[started++] = child;
    }
    while (reaped < started)
        process_reap(children[reaped++]);
    notice_clear_progress();
}

static bool open_generators(const struct problem_files *parts, struct problem *problem, struct error *error)
{
    for (size_t i = 0; i < parts->generators->len; i++) {
        struct program *program =
            problem_open_program(problem, "generator", words_at(parts->generators, i), HELPER_SECONDS, error);
        if (!program)
            return false;
        program_add_arguments(program, "SEED");
        families_add(&problem->families, (struct family){.name = path_name(program->name),
                                                         .summary = "the problem's own generator",
                                                         .weight = 8,
                                                         .program = program});
    }
    return true;
}

static bool open_programs(const struct problem_files *parts, unsigned roles, double oracle_seconds,
                          struct problem *problem, struct error *error)
{
    struct program *validator = NULL, *checker = NULL;
    const struct {
        const char *role, *path;
        struct program **program;
        double seconds;
    } wanted[] = {
        {"validator", roles & ROLE_VALIDATOR ? parts->validator : NULL, &validator, HELPER_SECONDS},
        {"checker", roles & ROLE_CHECKER ? parts->checker : NULL, &checker, HELPER_SECONDS},
        {"oracle", roles & ROLE_ORACLE ? parts->oracle : NULL, &problem->oracle, oracle_seconds},
    };
    g_autoptr(GPtrArray) paths = words_new();
    if (roles & ROLE_GENERATORS)
        words_add_all(paths, parts->generators);
    for (size_t i = 0; i < COUNT(wanted); i++)
        if (wanted[i].path)
            words_add(paths, wanted[i].path);
    warm_cache(paths, problem);

    bool ok = true;
    for (size_t i = 0; i < COUNT(wanted) && ok; i++) {
        if (!wanted[i].path)
            continue;
        *wanted[i].program =
            problem_open_program(problem, wanted[i].role, wanted[i].path, wanted[i].seconds, error);
        ok = *wanted[i].program != NULL;
    }
    if (validator)
        g_ptr_array_add(problem->validators, validator);
    if (checker) {
        program_add_arguments(checker, "input output answer");
        g_ptr_array_add(problem->checkers, checker);
    }
    return ok && (!(roles & ROLE_GENERATORS) || open_generators(parts, problem, error));
}

/* A reference solution should answer at any size, but a brute force must be given up on soon. */
static double default_oracle_seconds(const struct problem_files *parts)
{
    const bool is_reference = parts->oracle && g_str_has_prefix(path_name(parts->oracle), "correct");
    return is_reference ? MAX(3 * parts->metadata.time_limit_ms / 1000 + 2, 8) : BRUTE_FORCE_SECONDS;
}

bool problem_files_assemble(struct problem_files *parts, unsigned roles, double oracle_seconds,
                            struct problem *problem, struct error *error)
{
    if ((roles & ROLE_ORACLE) && !parts->oracle)
        return parts->folder ? fail(error, "%s holds no oracle.* or correct* in a language that is supported",
                                    parts->folder)
                             : fail(error, "name the program that gives the right answers with --oracle");
    if (parts->generators->len > MOST_GENERATORS)
        return fail(error, "a problem may have %d generators at most", MOST_GENERATORS);
    name_problem(parts, problem);
    if (parts->metadata.time_limit_ms > 0 && !problem->budget.time_is_given)
        problem->budget.limits.seconds = parts->metadata.time_limit_ms / 1000;
    /* A judge may not count the runtime itself, which a very small limit would not even hold. */
    if (parts->metadata.memory_limit_mb > 0 && !problem->budget.memory_is_given)
        problem->budget.limits.bytes = (uint64_t)(MAX(parts->metadata.memory_limit_mb, 4) * MEBIBYTE);
    problem->samples = parts->samples;
    parts->samples = (struct test_files){0};
    problem->sizes = (struct range){1, LARGEST_UNKNOWN_SIZE};
    return (!parts->format || load_format(parts->format, problem, error)) &&
           open_programs(parts, roles, oracle_seconds > 0 ? oracle_seconds : default_oracle_seconds(parts),
                         problem, error);
}

void problem_files_free(struct problem_files *parts)
{
    char *const strings[] = {parts->folder,    parts->format,  parts->oracle,
                             parts->validator, parts->checker, parts->metadata.title};
    for (size_t i = 0; i < COUNT(strings); i++)
        free(strings[i]);
    words_free(parts->generators);
    test_files_free(&parts->samples);
}
