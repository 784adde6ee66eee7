#include "tests/support/shell.h"

#include "harness/base/file.h"
#include "harness/base/linux/process.h"
#include "harness/base/path.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char *home; /* holds the folder `work`, and what commands print */
static GPtrArray *kept_strings;
static json_t *kept_json;

static const char *keep(char *string)
{
    if (!kept_strings)
        kept_strings = words_new();
    g_ptr_array_add(kept_strings, string);
    return string;
}

void shell_enter(void)
{
    const char *given = getenv("GAUNTLET_TEST_BUILD");
    const char *build = keep(path_absolute(given ? given : "build"));
    const char *root = keep(realpath(".", NULL));
    home = g_strdup_printf("%s/gauntlet-test-XXXXXX", path_temporary());
    cr_assert(mkdtemp(home));
    kept_json = json_array();
    setenv("ROOT", root, 1);
    setenv("PATH", keep(g_strdup_printf("%s:%s", build, getenv("PATH"))), 1);
    const char *cache = getenv("GAUNTLET_TEST_CACHE");
    setenv("XDG_CACHE_HOME", cache ? cache : keep(g_build_filename(build, "test-cache", NULL)), 1);
    setenv("XDG_CONFIG_HOME", keep(g_build_filename(home, "config", NULL)), 1);
    static const char *const unwanted[] = {"MAKEFLAGS", "MAKELEVEL",         "MFLAGS",
                                           "NO_COLOR",  "GAUNTLET_CPU_MASK", "BXFI_MAP"};
    for (size_t i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    struct error error;
    const char *work = keep(g_build_filename(home, "work", NULL));
    cr_assert(folder_make(work, &error) && chdir(work) == 0);
    cr_assert(symlink(build, "build") == 0 &&
              symlink(keep(g_build_filename(root, "examples", NULL)), "examples") == 0 &&
              symlink(keep(g_build_filename(root, "tests/fixtures", NULL)), "fixtures") == 0);
}

void shell_leave(void)
{
    path_remove(home);
    free(home);
    words_free(kept_strings);
    json_decref(kept_json);
}

void put(const char *path, const char *content)
{
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(content, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

void put_script(const char *path, const char *body)
{
    put(path, keep(g_strdup_printf("#!/bin/sh\n%s\n", body)));
    cr_assert_eq(chmod(path, 0755), 0);
}

const char *get(const char *path)
{
    g_autoptr(GString) content = g_string_new(NULL);
    struct error error;
    cr_assert(file_read(path, 256 * MEBIBYTE, content, &error), "%s", error.message);
    return keep(g_string_free(g_steal_pointer(&content), FALSE));
}

struct run expect(int code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct run run = {.command = keep(g_strdup_vprintf(format, arguments))};
    va_end(arguments);
    const char *out = keep(g_build_filename(home, "out", NULL));
    const char *err = keep(g_build_filename(home, "err", NULL));
    const pid_t child = process_fork_bound();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(out, 0600), STDOUT_FILENO);
        dup2(creat(err, 0600), STDERR_FILENO);
        execlp("bash", "bash", "-c", run.command, NULL);
        _exit(127);
    }
    const int status = process_reap(child);
    run.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    run.out = get(out);
    run.err = get(err);
    run.json = json_loads(run.out, 0, NULL);
    json_array_append_new(kept_json, run.json);
    cr_assert_eq(run.code, code, "exit code %d, not %d, from: %s\n%.4000s\n%.4000s", run.code, code,
                 run.command, run.out, run.err);
    return run;
}

static bool may_be_lacking(const char *thing)
{
    const char *path = getenv("GAUNTLET_TEST_SKIPS");
    if (!path)
        return true;
    g_autofree char *list = NULL;
    cr_assert(g_file_get_contents(path, &list, NULL, NULL), "cannot read %s", path);
    g_auto(GStrv) patterns = g_strsplit(list, "\n", -1);
    for (size_t i = 0; patterns[i]; i++)
        if (g_pattern_match_simple(patterns[i], thing))
            return true;
    return false;
}

void skip_for_lack_of(const char *thing)
{
    if (!may_be_lacking(thing))
        cr_assert_fail("%s is lacking, and is not on the list of what may be", thing);
    cr_log_warn("skipped %s::%s, for lack of %s", criterion_current_suite->name, criterion_current_test->name,
                thing);
    cr_skip_test();
}

void require(const char *tool)
{
    char *path = path_find_program(tool);
    const bool found = path != NULL;
    free(path);
    if (!found)
        skip_for_lack_of(tool);
}

const char *field(struct run run, const char *path)
{
    const json_t *value = run.json;
    for (const char *at = path; *at; at += *at == '.') {
        const char *key = keep(g_strndup(at, strcspn(at, ".")));
        value = json_is_array(value) ? json_array_get(value, strtoul(key, NULL, 10))
                                     : json_object_get(value, key);
        at += strlen(key);
    }
    cr_assert(value, "no %s after %s:\n%.4000s", path, run.command, run.out);
    return json_is_string(value) ? json_string_value(value) : keep(json_dumps(value, JSON_ENCODE_ANY));
}

double number(struct run run, const char *path)
{
    return strtod(field(run, path), NULL);
}

void make_sum_problem(void)
{
    expect(0, "gauntlet init sum");
}
