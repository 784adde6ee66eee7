#include "harness/programs/run/launches.h"

#include "harness/programs/compile/command.h"
#include "harness/programs/confine/needs.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/objections.h"

#define LARGEST_JVM_STACK (1024 * MEBIBYTE)

static uint64_t stack_wanted(const struct program *program, enum stack_kind kind)
{
    if (program->budget.stack_bytes > 0)
        return program->budget.stack_bytes;
    return online_judge_stack_bytes(program->budget.judge, kind, program->limits.bytes);
}

/* Node's stack is the process's own, and must end well inside it, or an overflow is a segmentation fault. */
static uint64_t process_stack(const struct program *program)
{
    const uint64_t native = stack_wanted(program, STACK_NATIVE);
    if (!program->language || program->language->stack != STACK_NODE)
        return native;
    const uint64_t node = stack_wanted(program, STACK_NODE);
    return node > 0 ? node + node / 8 + MEBIBYTE : native;
}

static uint64_t runtime_stack(const struct program *program)
{
    const enum stack_kind kind = program->language->stack;
    const uint64_t most = kind == STACK_JVM ? LARGEST_JVM_STACK : machine_stack_bytes() / 8 * 7;
    const uint64_t wanted = stack_wanted(program, kind);
    return MIN(wanted, most);
}

static GPtrArray *compose_environment(const struct program *program)
{
    GPtrArray *environment = words_new();
    words_split(environment, "PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1");
    if (program->budget.judge->variable)
        words_add(environment, program->budget.judge->variable);
    if (program->is_sanitized)
        objections_add_options(program->goes_past_objections, environment);
    return environment;
}

/* `server` and `target` are the shell words that follow the runtime's options; `server` may be NULL. */
static void compose_command(const struct program *program, const char *server, const char *target,
                            GPtrArray *command)
{
    const struct language *language = program->language;
    const struct toolchain *toolchain = &program->build.toolchain;
    const bool is_interpreted = language_is_interpreted(language);
    g_autoptr(GPtrArray) pattern = words_new();
    if (is_interpreted && toolchain->is_whole) {
        words_add_all(pattern, toolchain->flags);
    } else {
        if (language->run_options)
            words_split(pattern, language->run_options);
        if (is_interpreted)
            words_add_all(pattern, toolchain->flags);
        if (server)
            words_split(pattern, server);
        words_split(pattern, target);
    }
    words_add(command, is_interpreted ? toolchain->tool : toolchain->runtime);
    const struct command_values values = {.folder = program->build.folder,
                                          .memory_bytes = program->limits.bytes,
                                          .stack_bytes = runtime_stack(program)};
    command_expand(&program->build, values, pattern, command);
}

static struct launch launch_new(const struct program *program)
{
    struct grants grants = needs_of_program(&program->build);
    words_add_all(grants.readable, program->handed);
    return (struct launch){.arguments = words_new(),
                           .environment = compose_environment(program),
                           .stack_bytes = process_stack(program),
                           .output_bytes = program->budget.output_bytes,
                           .files = program->working_files,
                           .streams = program->budget.streams,
                           .grants = grants};
}

struct launch launch_for_program(const struct program *program, enum start start)
{
    const struct language *language = program->language;
    const struct build *build = &program->build;
    struct launch launch = launch_new(program);
    const char *server = NULL;
    if (start == START_WARM && build->helper) {
        launch.server = language->warm->kind;
        server = language->warm->arguments;
    }
    if (!language)
        words_add(launch.arguments, build->snapshot ? snapshot_path(build->snapshot) : build->path);
    else if (language->run)
        compose_command(program, server, language->run, launch.arguments);
    else
        g_ptr_array_add(launch.arguments, build_output(build));
    words_add_all(launch.arguments, program->arguments);
    return launch;
}

struct launch launch_with_roomy_heap(const struct program *program)
{
    const struct language *language = program->language;
    struct launch launch = launch_new(program);
    compose_command(program, language->roomy_options, language->run, launch.arguments);
    words_add_all(launch.arguments, program->arguments);
    return launch;
}

struct launch launch_for_runtime(const struct program *program)
{
    g_assert(program->language->run_nothing);
    struct launch launch = launch_new(program);
    compose_command(program, NULL, program->language->run_nothing, launch.arguments);
    launch.streams = (struct streams){0};
    return launch;
}

void launch_free(struct launch *launch)
{
    words_free(launch->arguments);
    words_free(launch->environment);
    grants_free(&launch->grants);
    *launch = (struct launch){0};
}
