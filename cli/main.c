/* Picks the command, runs it, and turns what came of it into output and an exit code. */
#include "build.h"
#include "cli/invocation.h"
#include "harness/support/assets.h"
#include "harness/support/interrupt.h"
#include "harness/support/suggest.h"
#include "reports/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static const struct command {
    const char *name;
    command_function *run;
} commands[COMMANDS] = {
    [COMMAND_LIST] = {"list", command_list},
    [COMMAND_SOLVE] = {"solve", command_solve},
    [COMMAND_VALIDATE] = {"validate", command_validate},
    [COMMAND_GEN] = {"gen", command_gen},
    [COMMAND_STRESS] = {"stress", command_stress},
    [COMMAND_TEST] = {"test", command_test},
    [COMMAND_SHRINK] = {"shrink", command_shrink},
    [COMMAND_BENCH] = {"bench", command_bench},
    [COMMAND_REPORT] = {"report", command_report},
    [COMMAND_COMPARE] = {"compare", command_compare},
    [COMMAND_INIT] = {"init", command_init},
};

static void listen_for_terminal(enum notice_kind kind, const char *message)
{
    if (kind == NOTICE_OUT_OF_MEMORY) { /* so nothing here may allocate */
        fputs("gauntlet: out of memory\n", stderr);
        _exit(EXIT_TROUBLE);
    }
    console_notice(kind, message);
}

static void listen_for_json(enum notice_kind kind, const char *message)
{
    if (kind == NOTICE_OUT_OF_MEMORY) {
        printf("{\"format\": %d, \"error\": \"out of memory\"}\n", JSON_FORMAT);
        fflush(stdout);
    }
    listen_for_terminal(kind, message);
}

static bool find_command(const char *name, enum command_id *command, struct error *error)
{
    struct words names = {0};
    for (size_t i = 0; i < COMMANDS; i++)
        words_add(&names, commands[i].name);
    *command = (enum command_id)words_find(&names, name);
    if (*command == COMMANDS) {
        error_set(error, "no command \"%s\"", name);
        suggest(error, name, &names);
    }
    words_free(&names);
    return *command != COMMANDS;
}

/* COMMANDS stands for the whole program. */
static bool show_help(struct invocation *invocation, enum command_id command)
{
    char *path = string_printf("cli/help/%s.txt", command < COMMANDS ? commands[command].name : "gauntlet");
    struct text options = {0};
    struct text help = {0};
    options_describe(command, &options);
    text_add_filled(&help, asset_string(path), (const char *const[]){"{options}\n"},
                    (const char *const[]){text_string(&options)}, 1);
    console_data(&help);
    text_free(&help);
    text_free(&options);
    free(path);
    invocation->options.json = false;
    return true;
}

static bool dispatch(struct invocation *invocation, char *const *arguments)
{
    struct error *error = &invocation->breakdown.error;
    const char *first = arguments[0];
    enum command_id command = COMMANDS;
    if (!first)
        return fail(error, "name a command; gauntlet --help lists them, with examples");
    if (string_equal(first, "--version")) {
        console_line("gauntlet %s", BUILD_VERSION);
        invocation->options.json = false;
        return true;
    }
    if (string_equal(first, "--help") || string_equal(first, "-h") || string_equal(first, "help"))
        return (!arguments[1] || find_command(arguments[1], &command, error)) &&
               show_help(invocation, command);
    if (!find_command(first, &command, error) ||
        !options_parse(&invocation->options, command, arguments + 1, error))
        return false;
    return invocation->options.help ? show_help(invocation, command)
                                    : cpu_check_mask(error) && commands[command].run(invocation);
}

/* Timings that could not be stored are still given. */
static void report_trouble(struct invocation *invocation)
{
    const struct breakdown *breakdown = &invocation->breakdown;
    console_error(breakdown->error.message, breakdown->has_input ? &breakdown->input : NULL);
    if (!json_object_get(invocation->json, "benchmarks")) {
        json_decref(invocation->json);
        invocation->json = json_document();
    }
    json_put_string(invocation->json, "error", breakdown->error.message);
    if (breakdown->has_input)
        json_put_text(invocation->json, "input", &breakdown->input, MEBIBYTE);
}

static enum exit_code finish(struct invocation *invocation, bool ok)
{
    const bool was_interrupted = interrupted();
    notice_clear_progress();
    if (was_interrupted) {
        json_put_bool(invocation->json, "interrupted", true);
        console_error("interrupted", NULL);
    } else if (!ok) {
        report_trouble(invocation);
    }
    if (invocation->options.json) {
        struct text text = {0};
        json_spell(invocation->json, &text);
        console_data(&text);
        text_free(&text);
    }
    const int cause = console_flush();
    if (cause != 0 && cause != EPIPE) /* a reader that has had enough needs no telling */
        fprintf(stderr, "gauntlet: cannot write to standard output: %s\n", strerror(cause));
    return was_interrupted           ? EXIT_INTERRUPTED
           : !ok || cause != 0       ? EXIT_TROUBLE
           : invocation->has_finding ? EXIT_FINDING
                                     : EXIT_FINE;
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
    struct invocation invocation = {.program = argv[0], .json = json_document()};
    for (int i = 1; i < argc && !string_equal(argv[i], "--"); i++) /* even a usage error honours it */
        invocation.options.json |= string_equal(argv[i], "--json");
    occupy_closed_descriptors();
    interrupt_install();
    notice_listen(invocation.options.json ? listen_for_json : listen_for_terminal);
    const enum exit_code code = finish(&invocation, dispatch(&invocation, argv + (argc > 0)));
    options_free(&invocation.options);
    text_free(&invocation.breakdown.input);
    json_decref(invocation.json);
    return (int)code;
}
