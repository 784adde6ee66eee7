#include "harness/run/program.h"

#include "harness/support/path.h"

#include <errno.h>
#include <unistd.h>

static void set_limits(struct program *program, struct budget budget)
{
    const struct language *language = program->language;
    const bool is_slow = language && language->time_factor > 0;
    struct limits *limits = &program->limits;
    *limits = budget.limits;
    if (is_slow && !budget.time_is_given)
        limits->seconds = limits->seconds * language->time_factor + language->time_extra;
    if (is_slow && !budget.memory_is_given)
        limits->bytes *= 2;
    if (program->is_sanitized && !budget.time_is_given)
        limits->seconds = limits->seconds * 5 + 1;
    if (program->is_sanitized && !budget.memory_is_given)
        limits->bytes = limits->bytes * 4 + 512 * MEBIBYTE;
    program->has_allowance = limits->seconds != budget.limits.seconds || limits->bytes != budget.limits.bytes;
}

static void set_surroundings(const struct program *program, struct launch *launch)
{
    launch->stack_bytes =
        (uint64_t)range_clamp((struct range){8 * MEBIBYTE, 1024 * MEBIBYTE}, program->limits.bytes);
    words_split(launch->environment, "ONLINE_JUDGE=1 PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1");
    if (program->is_sanitized) /* no judge minds a leak */
        words_split(launch->environment, "ASAN_OPTIONS=detect_leaks=0:print_legend=0:handle_abort=1 "
                                         "UBSAN_OPTIONS=print_stacktrace=1");
    if (program->language && program->language->warmth == WARM_PYTHON && program->build.copy) {
        char *folder = g_path_get_dirname(program->build.path); /* where the original's imports are */
        g_ptr_array_add(launch->environment, g_strdup_printf("PYTHONPATH=%s", folder));
        free(folder);
    }
}

/* The runtime that belongs to a compiler lies beside it, if anywhere. */
static char *find_runtime(const struct toolchain *toolchain)
{
    char *folder = g_path_get_dirname(toolchain->tool);
    char *beside = g_build_filename(folder, toolchain->language->runtime, NULL);
    char *runtime = path_find_program(path_is_executable(beside) ? beside : toolchain->language->runtime);
    free(beside);
    free(folder);
    return runtime;
}

static bool compose_command(const struct program *program, enum start start, GPtrArray *command,
                            struct error *error)
{
    const struct toolchain *toolchain = &program->build.toolchain;
    const struct language *language = program->language;
    g_autoptr(GPtrArray) pattern = words_new();
    if (language->runtime) {
        char *runtime = find_runtime(toolchain);
        if (!runtime)
            return fail(error, "%s needs %s, which was not found", language->name, language->runtime);
        g_ptr_array_add(command, runtime);
        words_split(pattern, language->run);
    } else if (language->run) {
        words_add(command, toolchain->tool);
        words_add_all(pattern, toolchain->flags);
        words_split(pattern, start == START_WARM ? "{helper}" : "");
        words_split(pattern, toolchain->is_whole ? "" : language->run);
    } else {
        words_add(pattern, "{output}");
    }
    build_expand(&program->build, program->build.folder, program->limits, pattern, command);
    return true;
}

static bool open_source(struct program *program, const struct build_options *options, struct error *error)
{
    if (!build_source(&program->build, program->name, program->language, options, error))
        return false;
    if (!program_compiled(program))
        return true;
    program->can_start_warm = program->build.helper != NULL;
    for (enum start start = START_WARM; start <= START_PLAIN; start++) {
        program->launches[start].is_server = start == START_WARM;
        set_surroundings(program, &program->launches[start]);
        if (!compose_command(program, start, program->launches[start].arguments, error))
            return false;
    }
    return true;
}

bool program_open(struct program *program, const char *path, const struct build_options *options,
                  struct budget budget, struct error *error)
{
    const struct language *language = language_of(path);
    *program = (struct program){
        .name = g_strdup(path),
        .language = language,
        .is_sanitized = options->sanitize && language && language->warmth == WARM_LINKED,
    };
    for (size_t i = 0; i < COUNT(program->launches); i++)
        program->launches[i] = (struct launch){.arguments = words_new(), .environment = words_new()};
    set_limits(program, budget);
    if (access(path, F_OK) != 0)
        return fail(error, "%s: %s", path, strerror(errno));
    if (path_is_folder(path))
        return fail(error, "%s is a folder, not a program", path);
    if (language)
        return open_source(program, options, error);
    if (!path_is_executable(path))
        return fail(error,
                    "%s is neither executable nor a source file (.c, .cpp, .py, .java, .js, .rs, .go, .kt)",
                    path);
    g_ptr_array_add(program->launches[START_PLAIN].arguments, path_absolute(path));
    set_surroundings(program, &program->launches[START_PLAIN]);
    return true;
}

bool program_compiled(const struct program *program)
{
    return !program->language || program->build.folder;
}

void program_add_arguments(struct program *program, const char *arguments)
{
    for (size_t i = 0; i < COUNT(program->launches); i++)
        words_split(program->launches[i].arguments, arguments);
}

/* Puts a sanitizer's own summary in place of "exit code 1". */
static void explain_sanitizer(const struct program *program, struct outcome *outcome)
{
    char *errors = outcome->errors->str;
    const char *shadow = strstr(errors, "Shadow bytes around");
    if (shadow)
        g_string_truncate(outcome->errors, (size_t)(shadow - errors));
    const char *undefined = strstr(errors, "runtime error: ");
    const char *summary = strstr(errors, "SUMMARY: ");
    const char *assertion = strstr(errors, "Assertion ");
    const char *cause = undefined   ? undefined
                        : assertion ? assertion
                        : summary   ? summary + strlen("SUMMARY: ")
                                    : NULL;
    if (!cause)
        return;
    /* A summary ends with the innermost frame, which is often the library's. The user wants their own. */
    char *file = g_strdup_printf("%s:", path_name(program->name));
    const char *place = strstr(errors, file);
    const char *kind = !undefined && !assertion ? strstr(cause, ": ") : NULL;
    const size_t length =
        kind && place ? (size_t)(kind + 2 - cause) + strcspn(kind + 2, " \n") : strcspn(cause, "\n");
    outcome_rule(outcome, VERDICT_RE, "%.*s%s%.*s", (int)length, cause, place ? ", at " : "",
                 place ? (int)(strlen(file) + strspn(place + strlen(file), "0123456789")) : 0,
                 place ? place : "");
    free(file);
}

static void refine_crash(const struct program *program, struct outcome *outcome)
{
    const char *sign = program->language ? program->language->out_of_memory : NULL;
    if (sign && strstr(outcome->errors->str, sign))
        outcome_rule(outcome, VERDICT_MLE, "ran out of memory (%s)", sign);
    else if (program->is_sanitized)
        explain_sanitizer(program, outcome);
}

static bool run(struct program *program, enum start start, const struct job *job, struct outcome *outcome,
                struct error *error)
{
    return runner_run(&program->runners[start], &program->launches[start], job, outcome, error);
}

bool program_run(struct program *program, enum start start, struct job job, struct outcome *outcome,
                 struct error *error)
{
    if (!program_compiled(program)) {
        outcome_rule(outcome, VERDICT_CE, "%s", "");
        text_copy(outcome->errors, program->build.complaints);
        return true;
    }
    if (job.limits.seconds == 0)
        job.limits = program->limits;
    if (start == START_WARM && program->can_start_warm)
        program->can_start_warm = run(program, START_WARM, &job, outcome, error);
    if ((start == START_PLAIN || !program->can_start_warm) &&
        !run(program, START_PLAIN, &job, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_RE && outcome->errors->len > 0)
        refine_crash(program, outcome);
    return true;
}

void program_stop_servers(struct program *program)
{
    for (size_t i = 0; i < COUNT(program->runners); i++)
        runner_stop(&program->runners[i]);
}

void program_close(struct program *program)
{
    program_stop_servers(program);
    for (size_t i = 0; i < COUNT(program->launches); i++) {
        words_free(program->launches[i].arguments);
        words_free(program->launches[i].environment);
    }
    build_free(&program->build);
    free(program->name);
    *program = (struct program){0};
}
