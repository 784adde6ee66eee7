/* Picks the command, runs it, and turns what came of it into output and an exit code. */
#include "build.h"
#include "cli/config.h"
#include "cli/findings.h"
#include "cli/help.h"
#include "cli/invocation.h"
#include "cli/warnings.h"
#include "cli/watch.h"
#include "harness/base/interrupt.h"
#include "harness/base/suggest.h"
#include "harness/programs/confine/confine.h"
#include "harness/programs/run/debugger.h"
#include "reports/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static command_function *const commands[COMMANDS] = {
    [COMMAND_LIST] = command_list,         [COMMAND_SOLVE] = command_solve,
    [COMMAND_VALIDATE] = command_validate, [COMMAND_GEN] = command_gen,
    [COMMAND_STRESS] = command_stress,     [COMMAND_TEST] = command_test,
    [COMMAND_SHRINK] = command_shrink,     [COMMAND_BENCH] = command_bench,
    [COMMAND_REPORT] = command_report,     [COMMAND_COMPARE] = command_compare,
    [COMMAND_SUITE] = command_suite,       [COMMAND_INIT] = command_init,
    [COMMAND_RUN] = command_run,           [COMMAND_LISTEN] = command_listen,
};

static bool wants_json;

/* GLib ends the process when memory runs out. This makes that a clean refusal; it must not allocate. */
static void refuse_for_lack_of_memory(const char *domain, GLogLevelFlags level, const char *message,
                                      void *data)
{
    if (!strstr(message, "allocat")) {
        g_log_default_handler(domain, level, message, data);
        return;
    }
    if (wants_json) {
        printf("{\"format\": %d, \"error\": \"out of memory\"}\n", JSON_FORMAT);
        fflush(stdout);
    }
    fputs("gauntlet: out of memory\n", stderr);
    _exit(EXIT_TROUBLE);
}

static bool find_command(const char *name, enum command_id *command, struct error *error)
{
    g_autoptr(GPtrArray) names = words_new();
    for (enum command_id id = 0; id < COMMANDS; id++)
        words_add(names, command_name(id));
    *command = (enum command_id)words_find(names, name);
    if (*command == COMMANDS) {
        error_set(error, "no command \"%s\"", name);
        suggest(error, name, names);
    }
    return *command != COMMANDS;
}

/* Failures that were found, and timings that could not be stored, are still given. */
static void report_trouble(struct invocation *invocation)
{
    const struct harness_error *harness_error = &invocation->harness_error;
    console_error(harness_error->error.message, harness_error->has_input ? harness_error->input : NULL);
    if (!invocation->has_finding && !invocation->has_doubt &&
        !json_object_get(invocation->json, "benchmarks")) {
        json_decref(invocation->json);
        invocation->json = json_document();
    }
    json_put_string(invocation->json, "error", harness_error->error.message);
    if (harness_error->has_input)
        json_put_text(invocation->json, "input", harness_error->input, MEBIBYTE);
}

static enum exit_code finish(struct invocation *invocation, bool ok)
{
    const bool was_interrupted = interrupted();
    ok &= invocation->has_finding || !invocation->has_doubt;
    notice_clear_progress();
    report_skips(invocation);
    if (was_interrupted) {
        json_put_bool(invocation->json, "interrupted", true);
        console_error("interrupted", NULL);
    } else if (!ok) {
        report_trouble(invocation);
    }
    if (invocation->options.json) {
        if (ok || warnings_exist())
            warnings_encode(invocation->json);
        g_autoptr(GString) text = g_string_new(NULL);
        json_spell(invocation->json, text);
        console_data(text);
    }
    const int cause = console_flush();
    if (cause != 0 && cause != EPIPE) /* a reader that has had enough needs no telling */
        fprintf(stderr, "gauntlet: cannot write to standard output: %s\n", strerror(cause));
    if (was_interrupted)
        return EXIT_INTERRUPTED;
    if (!ok || cause != 0)
        return EXIT_TROUBLE;
    return invocation->has_finding ? EXIT_FINDING : EXIT_FINE;
}

static bool execute(struct invocation *invocation)
{
    struct error *error = &invocation->harness_error.error;
    struct options *options = &invocation->options;
    return config_apply(options, error) && cpu_check_mask(error) &&
           confine_configure(!options->no_confine, options->readable, error) &&
           commands[options->command](invocation);
}

/* One run of several, which has warnings of its own. */
static enum exit_code execute_and_finish(struct invocation *invocation)
{
    warnings_listen();
    return finish(invocation, execute(invocation));
}

static bool dispatch(struct invocation *invocation, int count, char *const *arguments)
{
    struct error *error = &invocation->harness_error.error;
    struct options *options = &invocation->options;
    if (count <= 0)
        return fail(error, "name a command; gauntlet --help lists them, with examples");
    const char *first = arguments[0];
    if (g_str_equal(first, "--version")) {
        console_line("gauntlet %s", BUILD_VERSION);
        options->json = false;
        return true;
    }
    if (g_str_equal(first, "--help") || g_str_equal(first, "-h") || g_str_equal(first, "help")) {
        const bool was_shown = help_show(arguments[1], error);
        options->json &= !was_shown;
        return was_shown;
    }
    if (g_str_equal(first, DEBUGGER_WRAPPER))
        return debugger_become_program(arguments + 1, error);

    enum command_id command;
    if (!find_command(first, &command, error))
        return false;
    if (!options_parse(options, command, count, arguments, error))
        return false;
    if (options->help) {
        help_show_command(command);
        options->json = false;
        return true;
    }
    return options->watch ? watch(invocation, execute_and_finish) : execute(invocation);
}

/* Otherwise the next file to be opened would take the place of a closed one, and get our output. */
static void occupy_closed_descriptors(void)
{
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

/* setlocale() is never called, so numbers are read and written alike everywhere. */
int main(int argc, char **argv)
{
    struct invocation invocation = {.program = argv[0],
                                    .options = options_new(),
                                    .json = json_document(),
                                    .skips = skips_new(),
                                    .harness_error.input = g_string_new(NULL)};
    for (int i = 1; i < argc && !g_str_equal(argv[i], "--"); i++) /* even a usage error honours it */
        invocation.options.json |= g_str_equal(argv[i], "--json");
    occupy_closed_descriptors();
    interrupt_install();
    wants_json = invocation.options.json;
    g_log_set_default_handler(refuse_for_lack_of_memory, NULL);
    warnings_listen();
    const enum exit_code code = finish(&invocation, dispatch(&invocation, argc - 1, argv + 1));
    options_free(&invocation.options);
    text_free(invocation.harness_error.input);
    g_array_unref(invocation.skips);
    json_decref(invocation.json);
    return (int)code;
}
