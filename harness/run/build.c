#include "harness/run/build.h"

#include "harness/run/cache.h"
#include "harness/run/runner.h"
#include "harness/support/bounds.h"
#include "harness/support/decode.h"
#include "harness/support/file.h"
#include "harness/support/hash.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define SANITIZE_FLAGS                                                                                       \
    "-g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all "                     \
    "-D_GLIBCXX_ASSERTIONS"

/* Empty files in an entry, which say how it was built. */
#define MARK_PLAIN ".plain"
#define MARK_CPP ".cpp"

static const struct limits compile_limits = {300, 8192 * (uint64_t)MEBIBYTE};

struct builder {
    struct build *build;
    const struct build_options *options;
    char *cache;
    uint64_t key;
    GPtrArray *flags; /* for C and C++: where headers are, and the sanitizers */
    bool as_cpp;      /* a .c file is being tried as C++ */
};

void build_expand(const struct build *build, const char *folder, struct limits limits,
                  const GPtrArray *pattern, GPtrArray *command)
{
    /* A virtual machine needs room beside its heap, and Node a stack just inside the real one. */
    const uint64_t megabytes = limits.bytes / MEBIBYTE;
    const uint64_t heap = megabytes - MIN(megabytes / 2, 64);
    const uint64_t stack = MIN(megabytes, 1000);
    static const char *const marks[] = {"{source}",   "{output}", "{heap}",  "{stack}",
                                        "{stack_kb}", "{folder}", "{class}", "{helper}"};
    g_autoptr(GPtrArray) values = words_new();
    g_ptr_array_add(values,
                    build->copy ? g_build_filename(folder, build->copy, NULL) : g_strdup(build->path));
    g_ptr_array_add(values, g_build_filename(folder, "main", NULL));
    g_ptr_array_add(values, g_strdup_printf("%" PRIu64, MAX(heap, 8)));
    g_ptr_array_add(values, g_strdup_printf("%" PRIu64, stack));
    g_ptr_array_add(values, g_strdup_printf("%" PRIu64, stack * 900));
    words_add(values, folder);
    words_add(values, build->classes.main ? build->classes.main : "");
    words_add(values, build->helper ? build->helper : "");
    for (size_t i = 0; i < pattern->len; i++) {
        g_autoptr(GString) word = g_string_new(NULL);
        text_add_filled(word, words_at(pattern, i), marks, (const char *const *)values->pdata, COUNT(marks));
        g_ptr_array_add(command, g_string_free(g_steal_pointer(&word), FALSE));
    }
}

/* The original is compiled where it lies, unless it must be renamed or converted to UTF-8. */
static bool read_source(struct build *build, const char *path, const struct language *language,
                        struct error *error)
{
    g_autoptr(GString) original = g_string_new(NULL);
    const bool ok = file_read(path, MAX_SOURCE_BYTES, original, error);
    text_copy(build->source, original);
    if (language->warmth != WARM_PYTHON || !source_declares_encoding(original->str))
        decode_source(build->source);
    if (language->copy_as && strstr(language->copy_as, "{class}")) {
        build->classes = source_find_java_classes(build->source->str);
        build->copy = g_strdup_printf("%s%s", build->classes.file, path_extension(language->copy_as));
    } else if (language->copy_as) {
        build->copy = g_strdup(language->copy_as);
    } else if (g_str_equal(path_extension(path), ".js") && source_is_lone_commonjs(build->source->str)) {
        build->copy = g_strdup("main.cjs"); /* whatever a package.json above it says: a judge has none */
    } else if (!g_string_equal(original, build->source)) {
        build->copy = g_strdup(path_name(path));
    }
    return ok;
}

static char *find_testlib(const char *source, const char *option)
{
    if (option) {
        char *path = path_absolute(option);
        char *folder = path_is_folder(path) ? g_strdup(path) : g_path_get_dirname(path);
        free(path);
        return folder;
    }
    char *real = realpath(source, NULL);
    char *found = NULL;
    for (char *slash; real && !found && (slash = strrchr(real, '/'));) {
        *slash = '\0';
        char *header = g_strdup_printf("%s/third_party/testlib/testlib.h", real);
        if (path_exists(header))
            found = g_path_get_dirname(header);
        free(header);
    }
    free(real);
    return found;
}

static void choose_flags(struct builder *builder)
{
    const struct build *build = builder->build;
    if (build->toolchain.language->warmth != WARM_LINKED)
        return;
    char *folder = g_path_get_dirname(build->path);
    char *testlib = find_testlib(build->path, builder->options->testlib);
    /* After the system's own, so that a file beside the source, such as "vector", hides nothing. */
    words_add(builder->flags, "-idirafter");
    g_ptr_array_add(builder->flags, folder);
    if (testlib) {
        words_add(builder->flags, "-idirafter");
        g_ptr_array_add(builder->flags, testlib);
    }
    if (builder->options->sanitize)
        words_split(builder->flags, SANITIZE_FLAGS);
}

static uint64_t hash_words(uint64_t hash, const GPtrArray *words)
{
    for (size_t i = 0; i < words->len; i++)
        hash = hash_string(hash, words_at(words, i));
    return hash;
}

static uint64_t key_of(const struct builder *builder)
{
    const struct build *build = builder->build;
    const struct language *language = build->toolchain.language;
    struct stat tool = {0};
    stat(build->toolchain.tool, &tool);
    const int64_t version[] = {tool.st_size, tool.st_mtime};
    const char *const parts[] = {build->toolchain.tool, language->compile, language->dialects, build->helper,
                                 build->path};
    uint64_t key = hash_bytes(hash_bytes(0, version, sizeof version), build->source->str, build->source->len);
    for (size_t i = 0; i < COUNT(parts); i++)
        key = hash_string(key, parts[i] ? parts[i] : "");
    return hash_words(hash_words(key + (build->copy != NULL), build->toolchain.flags), builder->flags);
}

/* Reads the first rule of a Makefile fragment, "target: source header...", and keeps the headers. */
static void read_dependencies(const char *folder, GPtrArray *headers)
{
    char *path = g_build_filename(folder, "needs", NULL);
    g_autoptr(GString) rule = g_string_new(NULL);
    g_autoptr(GString) word = g_string_new(NULL);
    struct error ignored;
    const char *at = file_read(path, MEBIBYTE, rule, &ignored) ? strstr(rule->str, ": ") : NULL;
    for (bool is_source = true; at && *at && *at != '\n';) {
        at++;
        const bool is_escape =
            (*at == '\\' && (at[1] == ' ' || at[1] == '#')) || (*at == '$' && at[1] == '$');
        const bool is_break = *at == '\\' && at[1] == '\n';
        at += is_escape + 2 * is_break;
        if (is_escape || (*at && *at != ' ' && *at != '\n')) {
            g_string_append_c(word, *at);
        } else if (word->len > 0) {
            if (!is_source && word->str[0] == '/')
                words_add(headers, word->str);
            is_source = false;
            g_string_truncate(word, 0);
        }
    }
    free(path);
}

static void compose_command(const struct builder *builder, const struct toolchain *toolchain,
                            const char *dialect, bool warm, GPtrArray *command)
{
    const struct language *language = toolchain->language;
    const bool is_interpreted = language->run && !language->runtime;
    g_autoptr(GPtrArray) pattern = words_new();
    if (dialect && !toolchain->is_whole)
        words_add(pattern, dialect);
    if (warm) /* first, so that it runs before any hook of the user's */
        words_split(pattern, builder->options->sanitize ? "{helper}" : "{helper} -static");
    g_autoptr(GPtrArray) usual = words_new();
    words_split(usual, toolchain->is_whole && !is_interpreted ? "{flags}" : language->compile);
    for (size_t i = 0; i < usual->len; i++) {
        if (g_str_equal(words_at(usual, i), "{flags}"))
            words_add_all(pattern, toolchain->flags);
        else
            words_add(pattern, words_at(usual, i));
    }
    words_add(command, toolchain->tool);
    build_expand(builder->build, ".", compile_limits, pattern, command);
    words_add_all(command, builder->flags);
}

static bool source_is_unchanged(const struct build *build, struct error *error)
{
    g_autoptr(GString) now = g_string_new(NULL);
    const bool same = build->copy || (file_read(build->path, MAX_SOURCE_BYTES, now, error) &&
                                      g_string_equal(now, build->source));
    return same || fail(error, "%s changed while it was being compiled; run again", build->path);
}

/* Runs one compile command. If it succeeds, its scratch folder becomes the cache entry. */
static bool attempt(const struct builder *builder, const struct toolchain *toolchain, const char *dialect,
                    bool warm, struct outcome *outcome, struct error *error)
{
    struct build *build = builder->build;
    struct launch launch = {.arguments = words_new(),
                            .environment = words_new(),
                            .scratch_in = builder->cache,
                            .writes_large_files = true};
    compose_command(builder, toolchain, dialect, warm, launch.arguments);
    g_ptr_array_add(launch.environment, g_strdup_printf("GOCACHE=%s/go", builder->cache));

    g_autoptr(GString) nothing = g_string_new(NULL);
    struct job_file files[3];
    size_t count = 0;
    if (build->copy)
        files[count++] = (struct job_file){build->copy, build->source};
    if (!warm && toolchain->language->warmth == WARM_LINKED)
        files[count++] = (struct job_file){MARK_PLAIN, nothing};
    if (builder->as_cpp)
        files[count++] = (struct job_file){MARK_CPP, nothing};
    const struct job job = {.limits = compile_limits, .files = files, .file_count = count, .is_build = true};

    struct runner runner = {0};
    bool ok = runner_run(&runner, &launch, &job, outcome, error);
    if (ok && outcome->verdict == VERDICT_AC) {
        g_autoptr(GPtrArray) headers = words_new();
        read_dependencies(runner.scratch, headers);
        ok = source_is_unchanged(build, error) &&
             (build->folder = cache_store(builder->cache, builder->key, headers, runner.scratch, error));
    } else if (ok && strstr(outcome->errors->str, "No space left on device")) {
        ok = fail(error, "cannot compile %s: no space left on the device of %s", build->path, builder->cache);
    }
    runner_stop(&runner);
    words_free(launch.arguments);
    words_free(launch.environment);
    return ok;
}

static bool failed_to_link(const struct outcome *outcome)
{
    const char *errors = outcome->errors->str;
    return strstr(errors, "ld returned") || strstr(errors, "linker command failed");
}

/* Tries each dialect in turn. The complaints that are kept are about the first that the tool knows. */
static bool compile(const struct builder *builder, const struct toolchain *toolchain, GString *complaints,
                    struct error *error)
{
    const struct language *language = toolchain->language;
    const bool warm = language->warmth == WARM_LINKED && !toolchain->is_whole;
    g_autoptr(GPtrArray) dialects = words_new();
    words_split(dialects, language->dialects && !toolchain->is_whole ? language->dialects : "");
    struct outcome outcome = outcome_new();
    bool ok = true;
    for (size_t i = 0; i < MAX(dialects->len, 1) && ok && !builder->build->folder; i++) {
        const char *dialect = dialects->len ? words_at(dialects, i) : NULL;
        ok = attempt(builder, toolchain, dialect, warm, &outcome, error);
        if (ok && !builder->build->folder && warm && failed_to_link(&outcome))
            ok = attempt(builder, toolchain, dialect, false, &outcome, error);
        if (complaints->len == 0 || strstr(complaints->str, "unrecognized command")) {
            text_copy(complaints, outcome.errors->len ? outcome.errors : outcome.output);
            if (outcome.verdict != VERDICT_RE || complaints->len == 0)
                g_string_append(complaints, outcome.message);
        }
    }
    outcome_free(&outcome);
    return ok;
}

static bool compile_as_cpp(struct builder *builder, struct error *error)
{
    struct build *build = builder->build;
    const bool looks_like_it = source_looks_like_cpp(build->source->str);
    struct toolchain toolchain;
    g_autoptr(GString) complaints = g_string_new(NULL);
    builder->as_cpp = true;
    const bool ok = toolchain_find(&toolchain, language_named("cpp"), builder->options, error)
                        ? compile(builder, &toolchain, complaints, error)
                        : !looks_like_it;
    if (looks_like_it)
        text_copy(build->complaints, complaints);
    toolchain_free(&toolchain);
    return ok;
}

static bool has_mark(const struct build *build, const char *mark)
{
    char *path = g_build_filename(build->folder, mark, NULL);
    const bool found = path_exists(path);
    free(path);
    return found;
}

static bool find_or_compile(struct builder *builder, const char *path, struct error *error)
{
    struct build *build = builder->build;
    choose_flags(builder);
    builder->key = key_of(builder);
    if (!(build->folder = cache_find(builder->cache, builder->key))) {
        notice(NOTICE_PROGRESS, "compiling %s", path);
        const bool is_c = build->toolchain.language == language_named("c");
        const bool ok = compile(builder, &build->toolchain, build->complaints, error) &&
                        (build->folder || !is_c || compile_as_cpp(builder, error));
        notice_clear_progress();
        if (!ok || !build->folder)
            return ok;
    }
    if (has_mark(build, MARK_CPP))
        notice(NOTICE_NOTE, "%s is not C but C++, so it was compiled as C++; submit it as that", path);
    if (has_mark(build, MARK_PLAIN) || build->toolchain.is_whole) {
        free(build->helper);
        build->helper = NULL;
    }
    return true;
}

bool build_source(struct build *build, const char *path, const struct language *language,
                  const struct build_options *options, struct error *error)
{
    static const char *const helpers[] = {
        [WARM_LINKED] = "warm.o", [WARM_PYTHON] = "harness/helpers/warm.py"};
    *build = (struct build){
        .path = path_absolute(path), .source = g_string_new(NULL), .complaints = g_string_new(NULL)};
    struct builder builder = {.build = build, .flags = words_new(), .options = options};
    const char *helper = helpers[language->warmth];
    const bool ok = read_source(build, path, language, error) &&
                    toolchain_find(&build->toolchain, language, options, error) &&
                    (builder.cache = cache_folder(error)) &&
                    (!helper || (build->helper = cache_helper(helper, error))) &&
                    find_or_compile(&builder, path, error);
    words_free(builder.flags);
    free(builder.cache);
    return ok;
}

void build_free(struct build *build)
{
    toolchain_free(&build->toolchain);
    text_free(build->source);
    text_free(build->complaints);
    free(build->path);
    free(build->copy);
    free(build->folder);
    free(build->helper);
    free(build->classes.file);
    free(build->classes.main);
    *build = (struct build){0};
}
