#include "harness/programs/compile/build.h"

#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/programs/compile/build_key.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/compile/compile.h"
#include "harness/programs/compile/flags.h"
#include "harness/programs/compile/header_policy.h"
#include "harness/programs/compile/neighbours.h"
#include "harness/programs/compile/precompiled.h"
#include "harness/programs/compile/suspicions.h"

/* A package.json above a script could make it a module, but a judge has none. */
static bool must_be_marked_commonjs(const struct build *build)
{
    if (!g_str_equal(path_extension(build->path), ".js") || !source_is_lone_commonjs(build->source->str))
        return false;
    g_autofree char *package = path_find_above(build->path, "package.json");
    return package != NULL;
}

/* The snapshot also holds whatever else an import might have meant, such as an executable. */
static bool is_source_of(const struct language *language, const char *path)
{
    return language_of(path) == language || (language->is_c_family && source_matches(path, "\\.h(pp|h)?$"));
}

/* Decodes what the snapshot's copy of one file will hold, if that is a source. */
static bool decode_copy(struct snapshot *snapshot, size_t index, const struct language *language,
                        const char *encoding, bool *has_changed, struct error *error)
{
    const char *path = snapshot_original(snapshot, index);
    if (!is_source_of(language, path))
        return true;
    GString *content = snapshot_copy_content(snapshot, index);
    g_autoptr(GString) original = g_string_new_len(content->str, (gssize)content->len);
    if (!source_decode(content, path, language->comments, encoding, error))
        return false;
    *has_changed |= !g_string_equal(original, content);
    return true;
}

/* Makes sure that the tool gets the source in an encoding, and under a name, that it takes. */
static bool prepare_source(struct build *build, const char *label, const struct language *language,
                           const struct build_options *options, struct error *error)
{
    const GString *original = snapshot_content(build->snapshot);
    text_copy(build->source, original);
    if (!source_decode(build->source, label, language->comments, options->encoding, error))
        return false;
    if (language->is_c_family && build->judge->is_on_windows)
        source_translate_windows_formats(build->source);

    if (language->copy_as && strstr(language->copy_as, "{class}")) {
        g_autofree char *stem = path_stem(build->path);
        build->classes = java_classes_find(build->source->str, stem);
        if (build->classes.is_guess)
            return fail(error,
                        "%s has %zu classes with a main(); make the one to run public, or name it Main",
                        label, build->classes.main_count);
        build->copy = g_strconcat(build->classes.file, path_extension(language->copy_as), NULL);
        return true;
    }
    if (language->copy_as && !options->inputs) {
        build->copy = g_strdup(language->copy_as);
        return true;
    }
    const bool is_renamed = must_be_marked_commonjs(build);
    bool needs_copy = is_renamed || !g_string_equal(original, build->source);
    if (needs_copy)
        snapshot_convert(build->snapshot, build->source, is_renamed ? "main.cjs" : NULL);
    for (size_t i = 1; i < snapshot_file_count(build->snapshot); i++)
        if (!decode_copy(build->snapshot, i, language, options->encoding, &needs_copy, error))
            return false;
    return !needs_copy || snapshot_use_copy(build->snapshot, error);
}

/* After the system's own, so that a file beside the source, such as "vector", hides nothing. */
static void add_include_folder(GPtrArray *flags, const char *folder)
{
    if (folder) {
        words_add(flags, "-idirafter");
        words_add(flags, folder);
    }
}

static void choose_c_flags(struct compilation *compilation)
{
    const struct build *build = compilation->build;
    const struct build_options *options = compilation->options;
    if (build->toolchain.language != &precompiled_language) {
        g_autofree char *beside = g_path_get_dirname(build->path);
        g_autofree char *testlib = neighbours_find_testlib(compilation->build->path, compilation->options);
        add_include_folder(compilation->flags, beside);
        add_include_folder(compilation->flags, testlib);
        suspicions_add_flags(&build->toolchain, compilation->flags);
    }

    /* After the sanitizers' -g1: they need only lines, which compile faster, but gdb needs variables. */
    if (options->is_local)
        words_add(compilation->flags, "-g");

    /* Where GCC guards the stack, gdb shows wrong values for the variables there. */
    if (options->is_for_gdb && !build->toolchain.version.is_clang)
        words_add(compilation->flags, "--param=asan-stack=0");
    if (options->product == BUILD_SHARED_OBJECT)
        words_split(compilation->flags, "-shared -fPIC");
    if (options->product == BUILD_OBJECT)
        words_split(compilation->flags, "-c -fPIC");

    /* Most of testlib is never called. Told that nothing else can call it, GCC does not compile it. */
    const bool is_one_file = options->product == BUILD_PROGRAM && !options->inputs && !options->flags &&
                             build->toolchain.flags->len == 0;
    if (is_one_file && toolchain_is_gcc(&build->toolchain) && strstr(build->source->str, "testlib.h"))
        words_add(compilation->flags, "-fwhole-program");
}

/* A header is built like any source, with the same flags. If that fails, the source does without it. */
static bool build_header(struct build *header, const char *path, const struct build *build,
                         struct build_options options)
{
    const GPtrArray *dialects = build->toolchain.dialects;
    const char *const dialect[] = {dialects->len > 0 ? words_at(dialects, 0) : NULL, NULL};
    options.flags = dialect;
    options.judge = build->judge;
    struct error ignored;
    build_free(header);
    if (build_source(header, path, &precompiled_language, &options, &ignored) && header->complaints->len > 0)
        header_note_refusal(header);
    return header->folder != NULL;
}

static bool find_header(const struct compilation *compilation, const struct source_parts *parts,
                        struct build *header)
{
    struct build *build = compilation->build;
    struct error ignored;
    g_autofree char *path = cache_file("precompiled.h", parts->header, &ignored);
    struct build_options looking = *compilation->options;
    looking.only_if_cached = true;
    if (!path || build_header(header, path, build, looking))
        return path != NULL;
    if (header_was_refused(compilation, header))
        return false;
    if (header_is_worth_building(compilation, header))
        return build_header(header, path, build, *compilation->options);
    build->put_off = g_steal_pointer(&path);
    return false;
}

void build_prepare_for_edits(const struct build *build, const struct build_options *options)
{
    AUTO(build) header = {0};
    if (build->put_off)
        build_header(&header, build->put_off, build, *options);
}

static bool compile_afresh(struct compilation compilation, const char *label, struct error *error)
{
    const struct build *build = compilation.build;
    AUTO(build) header = {0};
    AUTO(source_parts) parts = {0};
    if (header_split_off(&compilation, &parts) && find_header(&compilation, &parts, &header)) {
        compilation.header = &header;
        compilation.rest = parts.rest;
    }
    if (build->toolchain.language == &precompiled_language)
        notice(NOTICE_PROGRESS, "precompiling the headers, once, so that the next edits build fast");
    else
        notice(NOTICE_PROGRESS, "compiling %s", label);
    const bool ok = compile(&compilation, error);
    notice_clear_progress();
    return ok;
}

/* Another source of a folder is given to the compiler as a copy if it had to be decoded. */
static bool add_input(struct compilation *compilation, const char *path, struct error *error)
{
    const struct language *language = compilation->build->toolchain.language;
    if (language_of(path) != language) {
        words_add(compilation->inputs, path);
        return true;
    }
    struct snapshot *snapshot = snapshot_take(path, NULL, error);
    if (!snapshot)
        return false;
    bool has_changed = false;
    const bool ok = decode_copy(snapshot, 0, language, compilation->options->encoding, &has_changed, error) &&
                    (!has_changed || snapshot_use_copy(snapshot, error));
    words_add(compilation->inputs, snapshot_path(snapshot));
    compilation->is_reusable &= !has_changed; /* what the copy includes would seem to lie in the cache */
    snapshot_free(snapshot);
    return ok;
}

static bool find_or_compile(struct build *build, const char *label, const struct build_options *options,
                            struct error *error)
{
    g_autofree char *cache = cache_folder(error);
    if (!cache)
        return false;
    g_autoptr(GPtrArray) flags = words_new();
    g_autoptr(GPtrArray) inputs = words_new();
    struct compilation compilation = {.build = build,
                                      .options = options,
                                      .cache = cache,
                                      .flags = flags,
                                      .inputs = inputs,
                                      .is_reusable = build_is_reusable(build)};
    if (options->sanitize)
        flags_add(&build->toolchain, build->toolchain.language->sanitize, flags);
    if (build->toolchain.language->is_c_family)
        choose_c_flags(&compilation);
    for (const char *const *flag = options->flags; flag && *flag; flag++)
        words_add(flags, *flag);
    for (const char *const *input = options->inputs; input && *input; input++)
        if (!add_input(&compilation, *input, error))
            return false;
    build->key = build_key(&compilation);
    if (compilation.is_reusable)
        build->folder = cache_find(cache, build->key);
    return build->folder || options->only_if_cached || compile_afresh(compilation, label, error);
}

static bool has_mark(const struct build *build, const char *mark)
{
    g_autofree char *path = g_build_filename(build->folder, mark, NULL);
    return path_exists(path);
}

/* The server is compiled by the JDK that will run it. With no such compiler, there is no helper. */
static char *compile_java_helper(const char *source, const char *runtime)
{
    g_autofree char *real = realpath(runtime, NULL);
    g_autofree char *folder = g_path_get_dirname(real ? real : runtime);
    g_autofree char *javac = g_build_filename(folder, "javac", NULL);
    g_autofree char *quoted = g_shell_quote(javac);
    g_autoptr(GPtrArray) toolchains = words_new();
    g_ptr_array_add(toolchains, g_strconcat("java=", quoted, NULL));
    const struct build_options options = {.toolchains = toolchains};
    struct language java = *language_named("java");
    java.warm = NULL;
    struct build server;
    struct error ignored;
    build_source(&server, source, &java, &options, &ignored);
    char *classes = g_strdup(server.folder);
    build_free(&server);
    return classes;
}

/* Leaves a helper only if the program can start warm with it. */
static void settle_helper(struct build *build)
{
    const struct toolchain *toolchain = &build->toolchain;
    const struct warm_start *warm = toolchain->language->warm;
    g_autofree char *helper = g_steal_pointer(&build->helper);
    if (warm->helper_is_java)
        build->helper = compile_java_helper(helper, toolchain->runtime);
    else if (warm->dynamic_link ? !has_mark(build, MARK_NO_HOOK) : !toolchain->is_whole)
        build->helper = g_steal_pointer(&helper);
}

/* What the source itself asks for comes before what its problem says of it. */
static const char *choose_tag(const struct build *build, const struct language *language,
                              const struct build_options *options)
{
    if (language == language_named("python") && source_asks_for_python2(build->source->str))
        return "python2";
    g_autofree char *real = realpath(build->path, NULL);
    const char *tag = options->tags && real ? g_hash_table_lookup(options->tags, real) : NULL;
    return !tag && source_calls_testlib_format(build->source->str) ? "cpp17" : tag;
}

/* A C compiler's version decides which flags it gets, and a wrapper's is part of the key. */
static bool choose_toolchain(struct build *build, const struct language *language,
                             const struct build_options *options, struct error *error)
{
    struct toolchain *toolchain = &build->toolchain;
    if (!toolchain_find(toolchain, language, options->toolchains, choose_tag(build, language, options),
                        error))
        return false;
    const bool compiles = !toolchain->is_whole && !language_is_interpreted(language);
    const bool may_be_wrapper =
        toolchain->leading_words > 0 || tool_may_be_wrapper(language, toolchain->tool);
    if (compiles && (language->is_c_family || may_be_wrapper) && !toolchain_ask_version(toolchain, error))
        return false;
    flags_choose(toolchain, build->judge, options->is_local);
    return true;
}

bool build_source(struct build *build, const char *path, const struct language *language,
                  const struct build_options *options, struct error *error)
{
    *build = (struct build){.path = path_absolute(path),
                            .judge = online_judge_or_default(options->judge),
                            .source = g_string_new(NULL),
                            .complaints = g_string_new(NULL)};
    build->snapshot = snapshot_take(path, language->imports, error);
    if (!build->snapshot || !prepare_source(build, path, language, options, error))
        return false;
    if (!choose_toolchain(build, language, options, error)) {
        error_prefix(error, "cannot build %s: ", path);
        return false;
    }
    if (language->warm && options->product == BUILD_PROGRAM) {
        build->helper = cache_helper(language->warm->helper, error);
        if (!build->helper)
            return false;
        if (language->warm->library && !(build->library = cache_helper(language->warm->library, error)))
            return false;
    }
    if (!find_or_compile(build, path, options, error))
        return false;
    if (!build->folder)
        return true;
    g_autofree char *output = build_output(build);
    if (!output)
        return fail(error, "%s has several programs; choose one with --toolchain 'cargo=cargo --bin NAME'",
                    path);
    if (build->helper)
        settle_helper(build);
    if (build->classes.main_count > 1)
        notice(NOTICE_NOTE, "%s has %zu classes with a main(); running %s", path, build->classes.main_count,
               build->classes.main);
    return true;
}

char *build_output(const struct build *build)
{
    g_assert(build->folder);
    const char *name = build->toolchain.language->output;
    g_autofree char *path = g_build_filename(build->folder, name ? name : "main", NULL);
    g_autoptr(GPtrArray) inside = words_new();
    struct error ignored;
    folder_list(path, inside, &ignored);
    if (inside->len == 0)
        return g_steal_pointer(&path);
    return inside->len == 1 ? g_build_filename(path, words_at(inside, 0), NULL) : NULL;
}

void build_free(struct build *build)
{
    toolchain_free(&build->toolchain);
    snapshot_free(build->snapshot);
    java_classes_free(&build->classes);
    text_free(build->source);
    text_free(build->complaints);
    g_free(build->path);
    g_free(build->copy);
    g_free(build->folder);
    g_free(build->put_off);
    g_free(build->helper);
    g_free(build->library);
    *build = (struct build){0};
}
