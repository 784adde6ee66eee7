#include "harness/judge/problem/problem.h"

#include "harness/base/memory.h"
#include "harness/base/path.h"
#include "harness/base/suggest.h"
#include "harness/inputs/validator/build.h"
#include "harness/judge/problem/problem_files.h"

void problem_init(struct problem *problem)
{
    *problem = (struct problem){
        .variants = g_array_new(FALSE, TRUE, sizeof(struct variant)),
        .validators = g_ptr_array_new(),
        .checkers = g_ptr_array_new(),
        .other_oracles = words_new(),
        .witnesses = g_new0(struct witnesses, 1),
        .files = problem_files_new(),
        .record = memory_shared(sizeof *problem->record),
        .constants = g_new0(struct constants, 1),
    };
    problem->witnesses->other_oracles = g_ptr_array_new();
}

static void each_program(const struct problem *problem, void (*act)(struct program *))
{
    struct program *const singles[] = {problem->oracle, problem->witnesses->sanitized_oracle,
                                       problem->interactor, problem->reference};
    for (size_t i = 0; i < COUNT(singles); i++)
        if (singles[i])
            act(singles[i]);
    const GPtrArray *const lists[] = {problem->validators, problem->checkers,
                                      problem->witnesses->other_oracles};
    for (size_t i = 0; i < COUNT(lists); i++)
        for (size_t j = 0; j < lists[i]->len; j++)
            if (g_ptr_array_index(lists[i], j))
                act(g_ptr_array_index(lists[i], j));
    for (size_t i = 0; i < problem->families.count; i++)
        if (problem->families.items[i].program)
            act(problem->families.items[i].program);
}

void problem_stop_servers(const struct problem *problem)
{
    each_program(problem, program_stop_servers);
    if (problem->inputs && problem->inputs->stop_servers)
        problem->inputs->stop_servers(problem);
}

void problem_free(struct problem *problem)
{
    if (problem->inputs && problem->inputs->close)
        problem->inputs->close(problem);
    each_program(problem, problem_close_program);
    test_files_free(&problem->samples);
    format_free(problem->format);
    g_free(problem->constants);

    g_array_unref(problem->variants);
    g_ptr_array_unref(problem->validators);
    g_ptr_array_unref(problem->checkers);
    g_ptr_array_unref(problem->other_oracles);
    g_ptr_array_unref(problem->witnesses->other_oracles);
    words_free(problem->witnesses->harmless_lines);
    g_free(problem->witnesses);
    memory_unshare(problem->record, sizeof *problem->record);
    free(problem->name);
    free(problem->title);
    free(problem->key);
    problem_files_free(problem->files);
    *problem = (struct problem){0};
}

GPtrArray *problem_family_names(const struct problem *problem, family_set families)
{
    g_autoptr(GPtrArray) names = words_new();
    for (size_t i = 0; i < problem->families.count; i++)
        if (families >> i & 1)
            words_add(names, problem->families.items[i].name);
    return g_steal_pointer(&names);
}

const struct family *problem_find_family(const struct problem *problem, const char *name, struct error *error)
{
    GPtrArray *names = problem_family_names(problem, ~(family_set)0);
    const size_t found = words_find(names, name);
    if (found == names->len) {
        error_set(error, "no family \"%s\" for %s", name, problem->name);
        suggest(error, name, names);
    }
    words_free(names);
    return found < problem->families.count ? &problem->families.items[found] : NULL;
}

const struct variant *problem_find_variant(const struct problem *problem, const char *name,
                                           struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    for (size_t i = 0; i < problem->variants->len; i++)
        words_add(names, problem_variant(problem, i)->name);
    const size_t found = words_find(names, name);
    if (found < names->len)
        return problem_variant(problem, found);
    error_set(error, "no variant \"%s\" for %s", name, problem->name);
    suggest(error, name, names);
    return NULL;
}

const struct test_file *problem_find_test(const struct problem *problem, const char *path)
{
    g_autofree char *wanted = g_canonicalize_filename(path, NULL);
    for (size_t i = 0; i < test_files_count(&problem->samples); i++) {
        const struct test_file *test = test_files_at(&problem->samples, i);
        g_autofree char *own = g_canonicalize_filename(test->path, NULL);
        if (test->kind == TEST_FILE && g_str_equal(own, wanted))
            return test;
    }
    return NULL;
}

const struct test_group *problem_group_of(const struct problem *problem, const char *path)
{
    const struct test_file *test = problem->files->is_package ? problem_find_test(problem, path) : NULL;
    return test ? test->group : NULL;
}

static bool lacks_testlib(const struct program *program)
{
    const char *complaints = program->build.complaints->str;
    return strstr(complaints, "testlib.h: No such") || strstr(complaints, "'testlib.h' file not found");
}

/* For a validator, our own header will do.  */
static struct program *open_with_own_testlib(const struct program *failed,
                                             const struct build_options *options, struct error *error)
{
    struct program *program = g_new0(struct program, 1);
    if (validator_build(program, failed->name, options, failed->budget, error)) {
        if (program_compiled(program))
            return program;
        error_set(error, "the validator %s does not compile with gauntlet's own testlib.h:\n%.2000s",
                  failed->name, program->build.complaints->str);
        error_append(error, "For the real one, put it beside the validator, or use --testlib.");
    }
    problem_close_program(program);
    return NULL;
}

struct program *problem_open_program(const struct problem *problem, const char *role, const char *path,
                                     double seconds, struct error *error)
{
    struct build_options options = *problem->options;
    options.sanitize = false; /* that is for solutions */
    struct budget budget = {
        .limits = {.seconds = seconds, .bytes = MAX(2048 * (uint64_t)MEBIBYTE, problem->budget.limits.bytes)},
        .time_is_given = true,
        .memory_is_given = true,
        .judge =
            online_judge_for_helpers(problem->files->judge ? problem->files->judge : problem->budget.judge),
        .stack_bytes = 1024 * MEBIBYTE,
        .output_bytes = MAX(MAX_OUTPUT_BYTES, problem->budget.output_bytes),
    };
    if (g_str_equal(role, "oracle"))
        budget.streams = (struct streams){.input_file = problem->budget.streams.input_file,
                                          .output_file = problem->budget.streams.output_file,
                                          .files_are_optional = true};
    struct program *program = g_malloc0_n(1, sizeof *program);
    if (program_open(program, path, &options, budget, error) &&
        problem_files_equip(problem->files, program, error)) {
        if (program_compiled(program))
            return program;
        if (lacks_testlib(program) && validator_uses_testlib(program)) {
            struct program *own = open_with_own_testlib(program, &options, error);
            problem_close_program(program);
            return own;
        }
        error_set(error, "the %s %s does not compile:\n%.2000s", role, path, program->build.complaints->str);
        if (lacks_testlib(program))
            error_append(error,
                         "Put testlib.h beside it or in a third_party/testlib above it, or use --testlib.");
    }
    problem_close_program(program);
    return NULL;
}

struct program *problem_open_sanitized(const struct program *program, struct build_options options,
                                       struct error *error)
{
    struct snapshot *snapshot = program->build.snapshot;
    const bool was_edited = snapshot_is_stale(snapshot);
    if (was_edited && !snapshot_use_copy(snapshot, error))
        return NULL;
    g_autofree char *folder = g_path_get_dirname(snapshot_path(snapshot));
    const char *copy = path_is_folder(program->name) ? folder : snapshot_path(snapshot);

    struct budget budget = program->budget;
    budget.limits = program->limits;
    budget.time_is_given = budget.memory_is_given = false; /* so that it gets the allowance for sanitizers */
    options.sanitize = true;
    struct program *sanitized = g_new0(struct program, 1);
    if (program_open(sanitized, was_edited ? copy : program->name, &options, budget, error)) {
        if (program_compiled(sanitized))
            return sanitized;
        const char *complaints = sanitized->build.complaints->str;
        error_set(error, "it does not build with them: %.*s", (int)strcspn(complaints, "\n"), complaints);
    }
    problem_close_program(sanitized);
    return NULL;
}

void problem_close_program(struct program *program)
{
    program_close(program);
    free(program);
}

void problem_quote_errors(const struct outcome *outcome, struct error *error)
{
    enum { SHOWN = 800 };
    const char *errors = outcome->errors->str;
    size_t length = outcome->errors->len;
    while (length > 0 && errors[length - 1] == '\n')
        length--;
    const size_t start = length > SHOWN ? length - SHOWN : 0;
    if (length > 0)
        error_append(error, "%s%.*s", memchr(errors, '\n', length) ? ":\n" : ": ", (int)(length - start),
                     errors + start);
}

enum check_result problem_program_failed(const char *role, const struct program *program,
                                         const struct outcome *outcome, struct error *error)
{
    error_set(error, "the %s %s failed (%s)", role, program->name, outcome->message);
    problem_quote_errors(outcome, error);
    return CHECK_ERROR;
}
