#include "harness/run/language.h"

#include "harness/run/runner.h"
#include "harness/support/path.h"
#include "harness/support/suggest.h"

#define NATIVE_FLAGS "-O2 -pipe -DONLINE_JUDGE -MMD -MF needs -o {output} "
#define JVM_FLAGS                                                                                            \
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true "

static const struct language languages[] = {
    {
        .key = "c",
        .name = "C",
        .extensions = ".c",
        .tools = "gcc cc clang",
        .package = "gcc",
        .compile = NATIVE_FLAGS "-x c {source} -x none -lm {flags}",
        .dialects = "-std=gnu11",
        .warmth = WARM_LINKED,
    },
    {
        .key = "cpp",
        .name = "C++",
        .extensions = ".cpp .cc .cxx .c++ .C",
        .tools = "g++ c++ clang++",
        .package = "g++",
        .compile = NATIVE_FLAGS "-x c++ {source} -x none {flags}",
        .dialects = "-std=gnu++2b -std=gnu++17 -std=gnu++14",
        .out_of_memory = "std::bad_alloc",
        .warmth = WARM_LINKED,
    },
    {
        .key = "python",
        .name = "Python",
        .extensions = ".py",
        .tools = "python3 pypy3",
        .package = "python3",
        .locate = "-S -c 'import sys; print(sys.executable)'",
        .compile = "{helper} --check {source}",
        .run = "{source}",
        .out_of_memory = "MemoryError",
        .time_factor = 3,
        .time_extra = 2,
        .warmth = WARM_PYTHON,
    },
    {
        .key = "java",
        .name = "Java",
        .extensions = ".java",
        .tools = "javac",
        .package = "default-jdk-headless",
        .compile = "-encoding UTF-8 -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn -d {folder} {flags} "
                   "{source}",
        .copy_as = "{class}.java",
        .runtime = "java",
        .run = JVM_FLAGS "-cp {folder} {class}",
        .out_of_memory = "java.lang.OutOfMemoryError",
        .time_factor = 2,
        .time_extra = 1,
    },
    {
        .key = "javascript",
        .name = "JavaScript",
        .extensions = ".js .cjs .mjs",
        .tools = "node nodejs",
        .package = "nodejs",
        .locate = "-p process.execPath",
        .compile = "--check {source}",
        .run = "--stack-size={stack_kb} --max-old-space-size={heap} {source}",
        .out_of_memory = "heap out of memory",
        .time_factor = 3,
        .time_extra = 2,
    },
    {
        .key = "rust",
        .name = "Rust",
        .extensions = ".rs",
        .tools = "rustc",
        .package = "rustc",
        .compile = "-O --edition=2021 --crate-name=main --cfg=online_judge "
                   "--emit=dep-info=needs,link={output} {flags} {source}",
        .out_of_memory = "memory allocation of",
    },
    {
        .key = "go",
        .name = "Go",
        .extensions = ".go",
        .tools = "go",
        .package = "golang-go",
        .compile = "build -tags=ONLINE_JUDGE -o {output} {flags} {source}",
        .copy_as = "main.go",
        .out_of_memory = "runtime: out of memory",
    },
    {
        .key = "kotlin",
        .name = "Kotlin",
        .extensions = ".kt",
        .tools = "kotlinc",
        .package = "kotlin",
        .compile = "-J-Xmx1g -nowarn -include-runtime -d {output}.jar {flags} {source}",
        .copy_as = "Main.kt",
        .runtime = "java",
        .run = JVM_FLAGS "-jar {output}.jar",
        .out_of_memory = "java.lang.OutOfMemoryError",
        .time_factor = 2,
        .time_extra = 1,
    },
};

const struct language *language_of(const char *path)
{
    const struct language *found = NULL;
    for (size_t i = 0; i < COUNT(languages) && !found; i++) {
        g_autoptr(GPtrArray) extensions = words_new();
        words_split(extensions, languages[i].extensions);
        for (size_t j = 0; j < extensions->len; j++) /* .C is C++, but .PY is still Python */
            if ((strlen(path_extension(path)) > 2 ? strcasecmp : strcmp)(words_at(extensions, j),
                                                                         path_extension(path)) == 0)
                found = &languages[i];
    }
    return found;
}

const struct language *language_named(const char *key)
{
    for (size_t i = 0; i < COUNT(languages); i++)
        if (g_str_equal(languages[i].key, key))
            return &languages[i];
    return NULL;
}

bool toolchain_check_override(const char *override, struct error *error)
{
    const char *equals = strchr(override, '=');
    if (!equals || !equals[1 + strspn(equals + 1, " ")])
        return fail(error, "LANGUAGE=COMMAND, such as python=pypy3");
    char *key = g_strndup(override, (size_t)(equals - override));
    const bool known = language_named(key) != NULL;
    if (!known) {
        g_autoptr(GPtrArray) keys = words_new();
        for (size_t i = 0; i < COUNT(languages); i++)
            words_add(keys, languages[i].key);
        error_set(error, "a language that is known");
        suggest(error, key, keys);
    }
    free(key);
    return known;
}

static const char *override_for(const struct language *language, const struct build_options *options)
{
    const size_t length = strlen(language->key);
    for (size_t i = options->toolchains ? options->toolchains->len : 0; i-- > 0;) {
        const char *override = words_at(options->toolchains, i);
        if (g_str_has_prefix(override, language->key) && override[length] == '=')
            return override + length + 1;
    }
    return NULL;
}

/* A version manager's shim can take many times longer to start than the interpreter behind it. */
static bool see_through_shim(struct toolchain *toolchain, struct error *error)
{
    struct launch launch = {.arguments = words_new(), .folder = "."};
    words_add(launch.arguments, toolchain->tool);
    words_split(launch.arguments, toolchain->language->locate);
    struct outcome outcome = outcome_new();
    bool ok = runner_run_once(&launch, &(struct job){.limits = {30, 1024 * MEBIBYTE}}, &outcome, error);
    char *path = g_strndup(outcome.output->str, strcspn(outcome.output->str, "\n"));
    if (ok && outcome.verdict != VERDICT_AC) {
        ok = fail(error, "%s does not work (%s):\n%.600s", toolchain->tool, outcome.message,
                  outcome.errors->str);
    } else if (ok && path[0] == '/' && path_is_executable(path)) {
        free(toolchain->tool);
        toolchain->tool = g_strdup(path);
    }
    free(path);
    outcome_free(&outcome);
    words_free(launch.arguments);
    return ok;
}

bool toolchain_find(struct toolchain *toolchain, const struct language *language,
                    const struct build_options *options, struct error *error)
{
    *toolchain = (struct toolchain){.language = language, .flags = words_new()};
    const char *override = override_for(language, options);
    g_autoptr(GPtrArray) words = words_new();
    words_split(words, override ? override : language->tools);
    for (size_t i = 0; i < words->len; i++) {
        if (override && i > 0)
            words_add(toolchain->flags, words_at(words, i));
        else if (!toolchain->tool)
            toolchain->tool = path_find_program(words_at(words, i));
    }
    toolchain->is_whole = override && strstr(override, "{source}");
    if (words->len == 0)
        error_set(error, "--toolchain %s leaves a quote open", override);
    else if (!toolchain->tool && override)
        error_set(error, "%s, from --toolchain, was not found", words_at(words, 0));
    else if (!toolchain->tool)
        error_set(error, "%s needs %s, which was not found; on Debian or Ubuntu: apt-get install %s",
                  language->name, words_at(words, 0), language->package);
    return toolchain->tool && (!language->locate || override || see_through_shim(toolchain, error));
}

char *toolchain_describe(const struct toolchain *toolchain, bool is_sanitized)
{
    g_autoptr(GPtrArray) usual = words_new();
    g_autoptr(GPtrArray) words = words_new();
    words_split(usual, toolchain->is_whole ? "" : toolchain->language->compile);
    words_add(words, path_name(toolchain->tool));
    for (size_t i = 0; i < usual->len; i++)
        if (g_str_has_prefix(words_at(usual, i), "-O"))
            words_add(words, words_at(usual, i));
    words_add_all(words, toolchain->flags);
    if (is_sanitized)
        words_add(words, "-fsanitize=address,undefined");
    char *description = words_join(words, " ");
    return description;
}

void toolchain_free(struct toolchain *toolchain)
{
    free(toolchain->tool);
    words_free(toolchain->flags);
    toolchain->tool = NULL;
    toolchain->flags = NULL;
}
