#include "harness/programs/compile/toolchain.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/base/suggest.h"
#include "harness/programs/compile/source.h"
#include "harness/programs/run/machine.h"
#include "harness/programs/run/runner.h"

/* What is tried before the language's own choices. */
static const struct tag {
    const char *name, *language;
    const char *dialect, *tool;
    bool needs_tool; /* no other will do */
} tags[] = {
    {.name = "c99", .language = "c", .dialect = "-std=gnu99"},
    {.name = "cpp11", .language = "cpp", .dialect = "-std=gnu++11"},
    {.name = "cpp14", .language = "cpp", .dialect = "-std=gnu++14"},
    {.name = "cpp17", .language = "cpp", .dialect = "-std=gnu++17"},
    {.name = "cpp20", .language = "cpp", .dialect = "-std=gnu++2a"},
    {.name = "pypy3", .language = "python", .tool = "pypy3"},
    {.name = "python2", .language = "python", .tool = "python2", .needs_tool = true},
};

/* A usual flag, and a part of another flag that replaces it. rustc refuses an option given twice. */
static const struct {
    const char *usual, *other;
} replacements[] = {
    {.usual = "-std=*", .other = "-std="},
    {.usual = "--edition=*", .other = "--edition"},
    {.usual = "--crate-name=*", .other = "--crate-name"},
    {.usual = "-O", .other = "-O"},
    {.usual = "-O", .other = "opt-level"},
    {.usual = "-ftrivial-auto-var-init=*", .other = "-ftrivial-auto-var-init="},
};

bool toolchain_check_override(const char *override, struct error *error)
{
    const char *equals = strchr(override, '=');
    g_autoptr(GPtrArray) command = words_new();
    if (!equals || !words_split(command, equals + 1))
        return fail(error, "LANGUAGE=COMMAND, with its quotes closed, such as python=pypy3");
    g_autofree char *key = g_strndup(override, (size_t)(equals - override));
    if (language_named(key))
        return true;
    g_autoptr(GPtrArray) keys = words_new();
    language_list_keys(keys);
    error_set(error, "a language that is known");
    suggest(error, key, keys);
    return false;
}

/* The command of the last override for the language, or NULL. */
static const char *find_override(const struct language *language, const GPtrArray *overrides)
{
    g_autofree char *prefix = g_strconcat(language->key, "=", NULL);
    const char *command = NULL;
    for (size_t i = 0; overrides && i < overrides->len; i++)
        if (g_str_has_prefix(words_at(overrides, i), prefix))
            command = words_at(overrides, i) + strlen(prefix);
    return command;
}

static struct tag find_tag(const struct language *language, const char *name)
{
    for (size_t i = 0; name && i < COUNT(tags); i++)
        if (g_str_equal(tags[i].name, name) && g_str_equal(tags[i].language, language->key))
            return tags[i];
    return (struct tag){0};
}

/* A word as it works by hand. A compiler runs in the user's folder, but an interpreter does not. */
static char *resolve_word(const struct language *language, const char *word)
{
    if (g_str_has_prefix(word, "~/"))
        return g_build_filename(g_get_home_dir(), word + 1, NULL);
    if (language_is_interpreted(language) && strpbrk(word, "./") && path_exists(word))
        return path_absolute(word);
    return g_strdup(word);
}

/* Whether the first word after a compiler chooses another compiler, and so is no flag. */
static bool chooses_compiler(const char *word)
{
    g_autofree char *program = path_find_program(word);
    return word[0] == '+' || (program && *path_extension(word) == '\0');
}

static bool use_override(struct toolchain *toolchain, const char *command, struct error *error)
{
    g_autoptr(GPtrArray) words = words_new();
    if (!words_split(words, command))
        return fail(error, "--toolchain: \"%s\" is not a command", command);
    for (size_t i = 1; i < words->len; i++)
        g_ptr_array_add(toolchain->flags, resolve_word(toolchain->language, words_at(words, i)));
    toolchain->is_whole = strstr(command, "{source}") != NULL;
    if (words->len > 1 && !language_is_interpreted(toolchain->language))
        toolchain->leading_words = chooses_compiler(words_at(toolchain->flags, 0)) ? 1 : 0;
    g_autofree char *tool = resolve_word(toolchain->language, words_at(words, 0));
    toolchain->tool = path_find_program(tool);
    if (!toolchain->tool)
        return fail(error, "%s, from --toolchain, was not found", words_at(words, 0));
    return true;
}

static bool use_usual_tool(struct toolchain *toolchain, struct tag preferred, struct error *error)
{
    const struct language *language = toolchain->language;
    g_auto(GStrv) tools = g_strsplit(language->tools, " ", 0);
    if (preferred.tool)
        toolchain->tool = path_find_program(preferred.tool);
    if (preferred.needs_tool && !toolchain->tool)
        return fail(error, "it asks for %s, which was not found", preferred.tool);
    for (size_t i = 0; tools[i] && !toolchain->tool; i++)
        toolchain->tool = path_find_program(tools[i]);
    if (!toolchain->tool)
        return fail(error, "%s needs %s, which was not found; on Debian or Ubuntu: apt-get install %s",
                    language->name, tools[0], language->package);
    return true;
}

/* A version manager's shim can take many times longer to start than the tool behind it, and it stays the
 * same when the version changes. */
static bool see_through_shim(struct toolchain *toolchain, struct error *error)
{
    const struct language *language = toolchain->language;
    g_autoptr(GPtrArray) command = words_new();
    words_add(command, toolchain->tool);
    words_split(command, language->locate);
    const struct launch launch = {.arguments = command, .folder = "."};
    const struct job job = {.limits = {.seconds = IDLE_START_SECONDS, .bytes = 1024 * MEBIBYTE}};
    struct outcome outcome = outcome_new();
    bool ok = runner_run_once(&launch, &job, &outcome, error);
    if (ok && outcome.verdict != VERDICT_AC)
        ok = machine_blame_tool(toolchain->tool, &outcome, error);
    g_autofree char *path = g_strconcat(g_strchomp(outcome.output->str), language->locate_tail, NULL);
    if (ok && g_path_is_absolute(path) && path_is_executable(path)) {
        g_free(toolchain->tool);
        toolchain->tool = g_steal_pointer(&path);
    }
    outcome_free(&outcome);
    return ok;
}

static bool is_rustups(const char *tool)
{
    g_autofree char *folder = g_path_get_dirname(tool);
    g_autofree char *rustup = g_build_filename(folder, "rustup", NULL);
    return g_str_equal(path_name(tool), "rustc") && path_exists(rustup);
}

/* A shim is not confined, and rustup's runs whatever such a file points to. The current folder may be a
 * problem that came from anyone. */
static bool check_no_folder_names_tool(struct error *error)
{
    static const char *const names[] = {"rust-toolchain", "rust-toolchain.toml"};
    g_autofree char *folder = path_absolute("file");
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        for (size_t i = 0; i < COUNT(names); i++) {
            g_autofree char *path = g_strconcat(folder, "/", names[i], NULL);
            g_autoptr(GString) text = g_string_new(NULL);
            struct error ignored;
            file_read(path, MAX_FORMAT_BYTES, text, &ignored);
            if (text->len > MAX_FORMAT_BYTES / 2 || source_matches(text->str, "path|\\\\|^[^#\\n]*/"))
                return fail(
                    error,
                    "%s names a compiler by its path, which a folder may not; give it with --toolchain",
                    path);
        }
    }
    return true;
}

/* The runtime that belongs to a compiler lies beside it, if anywhere. */
static bool find_runtime(struct toolchain *toolchain, struct error *error)
{
    const struct language *language = toolchain->language;
    g_autofree char *folder = g_path_get_dirname(toolchain->tool);
    g_autofree char *beside = g_build_filename(folder, language->runtime, NULL);
    toolchain->runtime = path_find_program(path_is_executable(beside) ? beside : language->runtime);
    if (!toolchain->runtime)
        return fail(error, "%s needs %s, which was not found", language->name, language->runtime);
    return true;
}

bool toolchain_find(struct toolchain *toolchain, const struct language *language, const GPtrArray *overrides,
                    const char *tag, struct error *error)
{
    const struct tag preferred = find_tag(language, tag);
    *toolchain = (struct toolchain){.language = language,
                                    .flags = words_new(),
                                    .tagged_dialect = preferred.dialect,
                                    .judge_flags = words_new(),
                                    .dialects = words_new()};
    const char *override = find_override(language, overrides);
    if (override && !use_override(toolchain, override, error))
        return false;
    if (!override && !use_usual_tool(toolchain, preferred, error))
        return false;
    if (is_rustups(toolchain->tool) && !check_no_folder_names_tool(error))
        return false;

    /* A tool of the user's own choice may not understand the question, and is taken as it is. */
    g_auto(GStrv) usual_tools = g_strsplit(language->tools, " ", 0);
    const bool is_usual =
        !override || g_strv_contains((const char *const *)usual_tools, path_name(toolchain->tool));
    if (language->locate && is_usual && toolchain->leading_words == 0 && !see_through_shim(toolchain, error))
        return false;
    return !language->runtime || find_runtime(toolchain, error);
}

GPtrArray *toolchain_begin_command(const struct toolchain *toolchain)
{
    GPtrArray *command = words_new();
    words_add(command, toolchain->tool);
    for (size_t i = 0; i < toolchain->leading_words; i++)
        words_add(command, words_at(toolchain->flags, i));
    return command;
}

bool toolchain_ask_version(struct toolchain *toolchain, struct error *error)
{
    if (toolchain->version.words || !toolchain->language->ask_version)
        return true;
    g_autoptr(GPtrArray) command = toolchain_begin_command(toolchain);
    words_split(command, toolchain->language->ask_version);
    return tool_version_ask(&toolchain->version, command, error);
}

static bool real_name_has(const struct toolchain *toolchain, const char *part)
{
    g_autofree char *real = realpath(toolchain->tool, NULL);
    return real && strstr(path_name(real), part);
}

bool toolchain_is_pypy(const struct toolchain *toolchain)
{
    return strstr(path_name(toolchain->tool), "pypy") || real_name_has(toolchain, "pypy");
}

bool toolchain_is_gcc(const struct toolchain *toolchain)
{
    return real_name_has(toolchain, "g++") && !real_name_has(toolchain, "clang");
}

static bool any_has(const GPtrArray *flags, const char *part)
{
    for (size_t i = 0; i < flags->len; i++)
        if (strstr(words_at(flags, i), part))
            return true;
    return false;
}

bool toolchain_replaces(const struct toolchain *toolchain, const char *usual_flag)
{
    for (size_t i = 0; i < COUNT(replacements); i++) {
        const char *part = replacements[i].other;
        if (g_pattern_match_simple(replacements[i].usual, usual_flag) &&
            (any_has(toolchain->flags, part) || any_has(toolchain->judge_flags, part)))
            return true;
    }
    return false;
}

char *toolchain_describe(const struct toolchain *toolchain, bool is_sanitized)
{
    g_autoptr(GPtrArray) usual = words_new();
    if (!toolchain->is_whole)
        words_split(usual, toolchain->language->compile);
    g_autoptr(GPtrArray) words = words_new();
    words_add(words, path_name(toolchain->tool));
    for (size_t i = 0; i < usual->len; i++)
        if (g_str_has_prefix(words_at(usual, i), "-O") && !toolchain_replaces(toolchain, words_at(usual, i)))
            words_add(words, words_at(usual, i));
    if (words_contain(toolchain->judge_flags, "-march=native"))
        words_add(words, "-march=native");
    words_add_all(words, toolchain->flags);
    if (is_sanitized)
        words_add(words, "-fsanitize=address,undefined");
    return words_join(words, " ");
}

void toolchain_free(struct toolchain *toolchain)
{
    g_free(toolchain->tool);
    g_free(toolchain->runtime);
    words_free(toolchain->flags);
    g_free(toolchain->version.words);
    words_free(toolchain->judge_flags);
    words_free(toolchain->dialects);
    *toolchain = (struct toolchain){0};
}
