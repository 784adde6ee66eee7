#include "harness/problem/parts.h"

#include "harness/format/extent.h"
#include "harness/problem/stored.h"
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
static void find_programs(const char *folder, const struct words *names, const char *stem, bool is_prefix,
                          struct words *found)
{
    struct words stems = {0};
    for (int sources = 1; sources >= 0; sources--) {
        for (size_t i = 0; i < names->count; i++) {
            const char *name = names->items[i];
            char *path = path_join(folder, name);
            char *own_stem = path_stem(name);
            const bool fits = is_prefix ? string_starts_with(name, stem) : string_equal(own_stem, stem);
            const bool is_script = !*path_extension(name) || string_equal(path_extension(name), ".sh");
            if (fits && (sources ? language_of(name) != NULL
                                 : is_script && path_is_executable(path) && !words_contain(&stems, own_stem)))
                words_add(found, path);
            if (fits && language_of(name))
                words_add(&stems, own_stem);
            free(own_stem);
            free(path);
        }
    }
    words_free(&stems);
}

static void find_one(const char *folder, const struct words *names, const char *stem, bool is_prefix,
                     char **part)
{
    struct words found = {0};
    find_programs(folder, names, stem, is_prefix, &found);
    if (!*part && found.count > 0) {
        *part = string_copy(found.items[0]);
        if (found.count > 1 && !is_prefix)
            notice(NOTICE_WARNING, "%s holds several files named %s; using %s", folder, stem,
                   path_name(*part));
    }
    words_free(&found);
}

/* testcase.ac keeps large fixed inputs as programs that print them. */
static void find_printers(struct parts *parts, const struct words *names)
{
    struct words printers = {0};
    find_programs(parts->folder, names, "singlegen", true, &printers);
    for (size_t i = 0; i < printers.count; i++) {
        char *answer = string_printf("%s.out", printers.items[i]);
        LIST_PUSH(&parts->samples,
                  (struct stored){string_copy(printers.items[i]),
                                  path_exists(answer) ? string_copy(answer) : NULL, STORED_PROGRAM});
        free(answer);
    }
    words_free(&printers);
}

bool parts_find(struct parts *parts, const char *folder, struct error *error)
{
    struct words names = {0};
    char *metadata = path_join(folder, "metadata.yaml");
    parts->folder = string_copy(folder);
    const bool ok = folder_list(folder, &names, error) &&
                    stored_collect(&parts->samples, folder, false, error) &&
                    (!path_exists(metadata) || metadata_read(metadata, &parts->metadata, error));
    if (!parts->format && words_contain(&names, "input.format"))
        parts->format = path_join(folder, "input.format");
    find_one(folder, &names, "oracle", false, &parts->oracle);
    find_one(folder, &names, "correct", true, &parts->oracle);
    find_one(folder, &names, "validator", false, &parts->validator);
    find_one(folder, &names, "checker", false, &parts->checker);
    if (parts->generators.count == 0)
        find_programs(folder, &names, "generator", true, &parts->generators);
    find_printers(parts, &names);
    if (parts->metadata.is_output_only)
        LIST_PUSH(&parts->samples, (struct stored){string_copy("the empty input"), NULL, STORED_EMPTY});
    free(metadata);
    words_free(&names);
    return ok;
}

static void name_problem(const struct parts *parts, struct problem *problem)
{
    const char *origin = parts->folder             ? parts->folder
                         : parts->format           ? parts->format
                         : parts->generators.count ? parts->generators.items[0]
                         : parts->oracle           ? parts->oracle
                                                   : parts->validator;
    char *real = realpath(origin, NULL);
    const char *path = real ? real : origin;
    if (parts->folder) {
        problem->name = string_copy(*path_name(path) ? path_name(path) : "problem");
        problem->key = string_copy(problem->name);
    } else { /* such names repeat, so the name alone would mix their saved failures */
        char *parent = path_parent(path);
        const bool is_bland = !parts->format || string_equal(path_name(path), "input.format");
        problem->name =
            is_bland && real && *path_name(parent) ? string_copy(path_name(parent)) : path_stem(path);
        free(parent);
        problem->key = string_printf("%s-%06" PRIx64, problem->name, hash_string(0, path) >> 40);
    }
    problem->title = string_copy(parts->metadata.title ? parts->metadata.title : problem->name);
    free(real);
}

static bool load_format(const char *path, struct problem *problem, struct error *error)
{
    struct text source = {0};
    if (decode_file(path, MAX_FORMAT_BYTES, decode_spacing, &source, error))
        problem->format = format_parse(path, &source, error);
    text_free(&source);
    if (problem->format)
        problem->sizes = format_sizes(problem->format);
    return problem->format != NULL;
}

/* Programs that include testlib.h take many seconds each. Compiling them side by side fills the cache,
 * and whatever goes wrong is met again, and reported, when they are opened one by one. */
static void warm_cache(const struct words *paths, const struct problem *problem)
{
    pid_t children[MOST_GENERATORS + 3] = {0};
    size_t started = 0;
    size_t reaped = 0;
    notice(NOTICE_PROGRESS, "compiling the problem's programs");
    for (size_t i = 0; i < paths->count && paths->count > 1; i++) {
        const struct language *language = language_of(paths->items[i]);
        if (!language || language->locate)
            continue;
        if (started - reaped == cpu_count())
            process_reap(children[reaped++]);
        const pid_t child = process_fork_bound();
        if (child == 0) {
            struct error ignored;
            notice_listen(NULL);
            problem_open_program(problem, "program", paths->items[i], HELPER_SECONDS, &ignored);
            _exit(0);
        }
        if (child > 0)
            children[started++] = child;
    }
    while (reaped < started)
        process_reap(children[reaped++]);
    notice_clear_progress();
}

static bool open_generators(const struct parts *parts, struct problem *problem, struct error *error)
{
    for (size_t i = 0; i < parts->generators.count; i++) {
        struct program *program =
            problem_open_program(problem, "generator", parts->generators.items[i], HELPER_SECONDS, error);
        if (!program)
            return false;
        program_add_arguments(program, "SEED");
        LIST_PUSH(&problem->families, (struct family){.name = path_name(program->name),
                                                      .summary = "the problem's own generator",
                                                      .weight = 8,
                                                      .program = program});
    }
    return true;
}

static bool open_programs(const struct parts *parts, unsigned roles, double oracle_seconds,
                          struct problem *problem, struct error *error)
{
    const struct {
        const char *role, *path;
        struct program **program;
        double seconds;
    } wanted[] = {
        {"validator", roles & ROLE_VALIDATOR ? parts->validator : NULL, &problem->validator, HELPER_SECONDS},
        {"checker", roles & ROLE_CHECKER ? parts->checker : NULL, &problem->checker, HELPER_SECONDS},
        {"oracle", roles & ROLE_ORACLE ? parts->oracle : NULL, &problem->oracle, oracle_seconds},
    };
    struct words paths = {0};
    if (roles & ROLE_GENERATORS)
        words_add_all(&paths, &parts->generators);
    for (size_t i = 0; i < COUNT(wanted); i++)
        if (wanted[i].path)
            words_add(&paths, wanted[i].path);
    warm_cache(&paths, problem);
    words_free(&paths);

    for (size_t i = 0; i < COUNT(wanted); i++)
        if (wanted[i].path && !(*wanted[i].program = problem_open_program(
                                    problem, wanted[i].role, wanted[i].path, wanted[i].seconds, error)))
            return false;
    if (problem->checker)
        program_add_arguments(problem->checker, "input output answer");
    return !(roles & ROLE_GENERATORS) || open_generators(parts, problem, error);
}

/* A reference solution should answer at any size, but a brute force must be given up on soon. */
static double default_oracle_seconds(const struct parts *parts)
{
    const bool is_reference = parts->oracle && string_starts_with(path_name(parts->oracle), "correct");
    return is_reference ? MAX(3 * parts->metadata.time_limit_ms / 1000 + 2, 8) : BRUTE_FORCE_SECONDS;
}

bool parts_assemble(struct parts *parts, unsigned roles, double oracle_seconds, struct problem *problem,
                    struct error *error)
{
    if ((roles & ROLE_ORACLE) && !parts->oracle)
        return parts->folder ? fail(error, "%s holds no oracle.* or correct* in a language that is supported",
                                    parts->folder)
                             : fail(error, "name the program that gives the right answers with --oracle");
    if (parts->generators.count > MOST_GENERATORS)
        return fail(error, "a problem may have %d generators at most", MOST_GENERATORS);
    name_problem(parts, problem);
    if (parts->metadata.time_limit_ms > 0 && !problem->budget.time_is_given)
        problem->budget.limits.seconds = parts->metadata.time_limit_ms / 1000;
    /* A judge may not count the runtime itself, which a very small limit would not even hold. */
    if (parts->metadata.memory_limit_mb > 0 && !problem->budget.memory_is_given)
        problem->budget.limits.bytes = (uint64_t)(MAX(parts->metadata.memory_limit_mb, 4) * MEBIBYTE);
    problem->samples = parts->samples;
    parts->samples = (struct stored_list){0};
    problem->sizes = (struct range){1, LARGEST_UNKNOWN_SIZE};
    return (!parts->format || load_format(parts->format, problem, error)) &&
           open_programs(parts, roles, oracle_seconds > 0 ? oracle_seconds : default_oracle_seconds(parts),
                         problem, error);
}

void parts_free(struct parts *parts)
{
    char *const strings[] = {parts->folder,    parts->format,  parts->oracle,
                             parts->validator, parts->checker, parts->metadata.title};
    for (size_t i = 0; i < COUNT(strings); i++)
        free(strings[i]);
    words_free(&parts->generators);
    stored_free(&parts->samples);
}
