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
    struct words flags; /* for C and C++: where headers are, and the sanitizers */
    bool as_cpp;        /* a .c file is being tried as C++ */
};

void build_expand(const struct build *build, const char *folder, struct limits limits,
                  const struct words *pattern, struct words *command)
{
    /* A virtual machine needs room beside its heap, and Node a stack just inside the real one. */
    const uint64_t megabytes = limits.bytes / MEBIBYTE;
    const uint64_t heap = megabytes - MIN(megabytes / 2, 64);
    const uint64_t stack = MIN(megabytes, 1000);
    static const char *const marks[] = {"{source}",   "{output}", "{heap}",  "{stack}",
                                        "{stack_kb}", "{folder}", "{class}", "{helper}"};
    struct words values = {0};
    words_take(&values, build->copy ? path_join(folder, build->copy) : string_copy(build->path));
    words_take(&values, path_join(folder, "main"));
    words_take(&values, string_printf("%" PRIu64, MAX(heap, 8)));
    words_take(&values, string_printf("%" PRIu64, stack));
    words_take(&values, string_printf("%" PRIu64, stack * 900));
    words_add(&values, folder);
    words_add(&values, build->classes.main ? build->classes.main : "");
    words_add(&values, build->helper ? build->helper : "");
    for (size_t i = 0; i < pattern->count; i++) {
        struct text word = {0};
        text_add_filled(&word, pattern->items[i], marks, (const char *const *)values.items, COUNT(marks));
        words_take(command, text_release(&word));
    }
    words_free(&values);
}

/* The original is compiled where it lies, unless it must be renamed or converted to UTF-8. */
static bool read_source(struct build *build, const char *path, const struct language *language,
                        struct error *error)
{
    struct text original = {0};
    const bool ok = file_read(path, MAX_SOURCE_BYTES, &original, error);
    text_copy(&build->source, &original);
    if (language->warmth != WARM_PYTHON || !source_declares_encoding(text_string(&original)))
        decode_source(&build->source);
    if (language->copy_as && strstr(language->copy_as, "{class}")) {
        build->classes = source_find_java_classes(text_string(&build->source));
        build->copy = string_printf("%s%s", build->classes.file, path_extension(language->copy_as));
    } else if (language->copy_as) {
        build->copy = string_copy(language->copy_as);
    } else if (string_equal(path_extension(path), ".js") &&
               source_is_lone_commonjs(text_string(&build->source))) {
        build->copy = string_copy("main.cjs"); /* whatever a package.json above it says: a judge has none */
    } else if (!text_equal(&original, &build->source)) {
        build->copy = string_copy(path_name(path));
    }
    text_free(&original);
    return ok;
}

static char *find_testlib(const char *source, const char *option)
{
    if (option) {
        char *path = path_absolute(option);
        char *folder = path_is_folder(path) ? string_copy(path) : path_parent(path);
        free(path);
        return folder;
    }
    char *real = realpath(source, NULL);
    char *found = NULL;
    for (char *slash; real && !found && (slash = strrchr(real, '/'));) {
        *slash = '\0';
        char *header = string_printf("%s/third_party/testlib/testlib.h", real);
        if (path_exists(header))
            found = path_parent(header);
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
    char *folder = path_parent(build->path);
    char *testlib = find_testlib(build->path, builder->options->testlib);
    /* After the system's own, so that a file beside the source, such as "vector", hides nothing. */
    words_add(&builder->flags, "-idirafter");
    words_take(&builder->flags, folder);
    if (testlib) {
        words_add(&builder->flags, "-idirafter");
        words_take(&builder->flags, testlib);
    }
    if (builder->options->sanitize)
        words_split(&builder->flags, SANITIZE_FLAGS);
}

static uint64_t hash_words(uint64_t hash, const struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        hash = hash_string(hash, words->items[i]);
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
    uint64_t key =
        hash_bytes(hash_bytes(0, version, sizeof version), build->source.bytes, build->source.length);
    for (size_t i = 0; i < COUNT(parts); i++)
        key = hash_string(key, parts[i] ? parts[i] : "");
    return hash_words(hash_words(key + (build->copy != NULL), &build->toolchain.flags), &builder->flags);
}

/* Reads the first rule of a Makefile fragment, "target: source header...", and keeps the headers. */
static void read_dependencies(const char *folder, struct words *headers)
{
    char *path = path_join(folder, "needs");
    struct text rule = {0};
    struct text word = {0};
    struct error ignored;
    const char *at = file_read(path, MEBIBYTE, &rule, &ignored) ? strstr(text_string(&rule), ": ") : NULL;
    for (bool is_source = true; at && *at && *at != '\n';) {
        at++;
        const bool is_escape =
            (*at == '\\' && (at[1] == ' ' || at[1] == '#')) || (*at == '$' && at[1] == '$');
        const bool is_break = *at == '\\' && at[1] == '\n';
        at += is_escape + 2 * is_break;
        if (is_escape || (*at && *at != ' ' && *at != '\n')) {
            text_add_char(&word, *at);
        } else if (word.length > 0) {
            if (!is_source && word.bytes[0] == '/')
                words_add(headers, word.bytes);
            is_source = false;
            text_clear(&word);
        }
    }
    text_free(&word);
    text_free(&rule);
    free(path);
}

static void compose_command(const struct builder *builder, const struct toolchain *toolchain,
                            const char *dialect, bool warm, struct words *command)
{
    const struct language *language = toolchain->language;
    const bool is_interpreted = language->run && !language->runtime;
    struct words pattern = {0};
    if (dialect && !toolchain->is_whole)
        words_add(&pattern, dialect);
    if (warm) /* first, so that it runs before any hook of the user's */
        words_split(&pattern, builder->options->sanitize ? "{helper}" : "{helper} -static");
    struct words usual = {0};
    words_split(&usual, toolchain->is_whole && !is_interpreted ? "{flags}" : language->compile);
    for (size_t i = 0; i < usual.count; i++) {
        if (string_equal(usual.items[i], "{flags}"))
            words_add_all(&pattern, &toolchain->flags);
        else
            words_add(&pattern, usual.items[i]);
    }
    words_free(&usual);
    words_add(command, toolchain->tool);
    build_expand(builder->build, ".", compile_limits, &pattern, command);
    words_add_all(command, &builder->flags);
    words_free(&pattern);
}

static bool source_is_unchanged(const struct build *build, struct error *error)
{
    struct text now = {0};
    const bool same = build->copy || (file_read(build->path, MAX_SOURCE_BYTES, &now, error) &&
                                      text_equal(&now, &build->source));
    text_free(&now);
    return same || fail(error, "%s changed while it was being compiled; run again", build->path);
}

/* Runs one compile command. If it succeeds, its scratch folder becomes the cache entry. */
static bool attempt(const struct builder *builder, const struct toolchain *toolchain, const char *dialect,
                    bool warm, struct outcome *outcome, struct error *error)
{
    struct build *build = builder->build;
    struct launch launch = {.scratch_in = builder->cache, .writes_large_files = true};
    compose_command(builder, toolchain, dialect, warm, &launch.arguments);
    words_take(&launch.environment, string_printf("GOCACHE=%s/go", builder->cache));

    const struct text nothing = {0};
    struct job_file files[3];
    size_t count = 0;
    if (build->copy)
        files[count++] = (struct job_file){build->copy, &build->source};
    if (!warm && toolchain->language->warmth == WARM_LINKED)
        files[count++] = (struct job_file){MARK_PLAIN, &nothing};
    if (builder->as_cpp)
        files[count++] = (struct job_file){MARK_CPP, &nothing};
    const struct job job = {.limits = compile_limits, .files = files, .file_count = count, .is_build = true};

    struct runner runner = {0};
    bool ok = runner_run(&runner, &launch, &job, outcome, error);
    if (ok && outcome->verdict == VERDICT_AC) {
        struct words headers = {0};
        read_dependencies(runner.scratch, &headers);
        ok = source_is_unchanged(build, error) &&
             (build->folder = cache_store(builder->cache, builder->key, &headers, runner.scratch, error));
        words_free(&headers);
    } else if (ok && strstr(text_string(&outcome->errors), "No space left on device")) {
        ok = fail(error, "cannot compile %s: no space left on the device of %s", build->path, builder->cache);
    }
    runner_stop(&runner);
    words_free(&launch.arguments);
    words_free(&launch.environment);
    return ok;
}

static bool failed_to_link(const struct outcome *outcome)
{
    const char *errors = text_string(&outcome->errors);
    return strstr(errors, "ld returned") || strstr(errors, "linker command failed");
}

/* Tries each dialect in turn. The complaints that are kept are about the first that the tool knows. */
static bool compile(const struct builder *builder, const struct toolchain *toolchain, struct text *complaints,
                    struct error *error)
{
    const struct language *language = toolchain->language;
    const bool warm = language->warmth == WARM_LINKED && !toolchain->is_whole;
    struct words dialects = {0};
    words_split(&dialects, language->dialects && !toolchain->is_whole ? language->dialects : "");
    struct outcome outcome = {0};
    bool ok = true;
    for (size_t i = 0; i < MAX(dialects.count, 1) && ok && !builder->build->folder; i++) {
        const char *dialect = dialects.count ? dialects.items[i] : NULL;
        ok = attempt(builder, toolchain, dialect, warm, &outcome, error);
        if (ok && !builder->build->folder && warm && failed_to_link(&outcome))
            ok = attempt(builder, toolchain, dialect, false, &outcome, error);
        if (complaints->length == 0 || strstr(complaints->bytes, "unrecognized command")) {
            text_copy(complaints, outcome.errors.length ? &outcome.errors : &outcome.output);
            if (outcome.verdict != VERDICT_RE || complaints->length == 0)
                text_add(complaints, outcome.message);
        }
    }
    outcome_free(&outcome);
    words_free(&dialects);
    return ok;
}

static bool compile_as_cpp(struct builder *builder, struct error *error)
{
    struct build *build = builder->build;
    const bool looks_like_it = source_looks_like_cpp(text_string(&build->source));
    struct toolchain toolchain;
    struct text complaints = {0};
    builder->as_cpp = true;
    const bool ok = toolchain_find(&toolchain, language_named("cpp"), builder->options, error)
                        ? compile(builder, &toolchain, &complaints, error)
                        : !looks_like_it;
    if (looks_like_it)
        text_copy(&build->complaints, &complaints);
    text_free(&complaints);
    toolchain_free(&toolchain);
    return ok;
}

static bool has_mark(const struct build *build, const char *mark)
{
    char *path = path_join(build->folder, mark);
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
        const bool ok = compile(builder, &build->toolchain, &build->complaints, error) &&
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
    *build = (struct build){.path = path_absolute(path)};
    struct builder builder = {.build = build, .options = options};
    const char *helper = helpers[language->warmth];
    const bool ok = read_source(build, path, language, error) &&
                    toolchain_find(&build->toolchain, language, options, error) &&
                    (builder.cache = cache_folder(error)) &&
                    (!helper || (build->helper = cache_helper(helper, error))) &&
                    find_or_compile(&builder, path, error);
    words_free(&builder.flags);
    free(builder.cache);
    return ok;
}

void build_free(struct build *build)
{
    toolchain_free(&build->toolchain);
    text_free(&build->source);
    text_free(&build->complaints);
    free(build->path);
    free(build->copy);
    free(build->folder);
    free(build->helper);
    free(build->classes.file);
    free(build->classes.main);
    *build = (struct build){0};
}
