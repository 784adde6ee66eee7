#include "harness/programs/confine/needs.h"

#include "harness/base/path.h"
#include "harness/programs/compile/cargo.h"
#include "harness/programs/compile/neighbours.h"
#include "harness/programs/run/environment.h"

static bool is_language(const struct build *build, const char *key)
{
    return g_str_equal(build->toolchain.language->key, key);
}

static void add_if_given(struct grants *grants, const char *path)
{
    if (path)
        words_add(grants->readable, path);
}

/* To name a file in an import is not enough, or a program could ask for the answers, or for a key. */
static bool is_source(const struct build *build, const char *path)
{
    static const char *const headers[] = {".h",   ".hh",  ".hpp", ".hxx", ".h++",
                                          ".inc", ".inl", ".ipp", ".tcc", NULL};
    g_autofree char *real = realpath(path, NULL);
    if (!real) /* it has been deleted, and the copy is in use */
        real = g_strdup(path);
    const char *extension = path_extension(real);
    if (language_of(real) || g_strv_contains(headers, extension))
        return true;
    /* Such as atcoder/all, or a table for require(): only from the source's own folder, and not hidden. */
    const char *plain = build->toolchain.language->is_c_family ? "" : ".json";
    g_autofree char *folder = g_path_get_dirname(build->path);
    g_autofree char *real_folder = realpath(folder, NULL);
    return g_str_equal(extension, plain) && real_folder && grants_path_holds(real_folder, real) &&
           !strstr(real + strlen(real_folder), "/.");
}

/* Returns whether there are several. */
static bool add_sources(struct grants *grants, const struct build *build)
{
    words_add(grants->readable, snapshot_path(build->snapshot));
    bool has_several = false;
    for (size_t i = 1; i < snapshot_file_count(build->snapshot); i++) {
        const char *original = snapshot_original(build->snapshot, i);
        if (!is_source(build, original))
            continue;
        words_add(grants->readable, original);
        g_ptr_array_add(grants->readable, snapshot_file_in_use(build->snapshot, i));
        has_several = true;
    }
    return has_several;
}

/* Node looks for these in every folder above a script. */
static void add_node_packages(struct grants *grants, const char *script)
{
    g_autofree char *folder = realpath(script, NULL);
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_ptr_array_add(grants->readable, g_strconcat(folder, "/package.json", NULL));
        g_ptr_array_add(grants->readable, g_strconcat(folder, "/node_modules", NULL));
    }
}

static void add_script(struct grants *grants, const struct build *build)
{
    g_autofree char *real = realpath(snapshot_path(build->snapshot), NULL);
    if (add_sources(grants, build) && real) /* Python finds a module by listing its folder */
        g_ptr_array_add(grants->listable, g_path_get_dirname(real));
    if (is_language(build, "javascript"))
        add_node_packages(grants, build->path);
}

static void add_all_named(struct grants *grants, const GPtrArray *words)
{
    for (size_t i = 0; i < words->len; i++)
        grants_add_named(grants, words_at(words, i));
}

/* A build script, or a source with others beside it, is given as a folder. */
static void add_inputs(struct grants *grants, const struct compilation *compilation)
{
    g_autofree char *folder = g_path_get_dirname(compilation->build->path);
    bool is_folder = is_language(compilation->build, "script");
    for (size_t i = 0; i < compilation->inputs->len; i++) {
        g_autofree char *beside = g_path_get_dirname(words_at(compilation->inputs, i));
        is_folder |= g_str_equal(beside, folder);
    }
    words_add_all(grants->readable, compilation->inputs);
    if (is_folder)
        words_add(grants->readable, folder);
}

static void add_headers(struct grants *grants, const struct compilation *compilation)
{
    g_autofree char *testlib = neighbours_find_testlib(compilation->build->path, compilation->options);
    if (testlib)
        g_ptr_array_add(grants->readable, g_build_filename(testlib, "testlib.h", NULL));
    if (compilation->header) {
        words_add(grants->readable, compilation->header->folder);
        add_sources(grants, compilation->header);
    }
    environment_list_compiler_folders(grants->readable);
}

/* Only Go's own compiler may write where other builds read. */
static char *go_cache(const struct compilation *compilation, const char *scratch)
{
    return g_build_filename(is_language(compilation->build, "go") ? compilation->cache : scratch, "go", NULL);
}

struct grants needs_of_compiler(const struct compilation *compilation, const struct toolchain *toolchain)
{
    const struct build *build = compilation->build;
    struct grants grants = grants_new();
    grants_add_tool(&grants, toolchain->tool);
    add_all_named(&grants, toolchain->flags);
    for (const char *const *flag = compilation->options->flags; flag && *flag; flag++)
        grants_add_named(&grants, *flag);
    add_if_given(&grants, build->helper);
    add_script(&grants, build);
    add_inputs(&grants, compilation);
    add_headers(&grants, compilation);
    if (is_language(build, "cargo"))
        cargo_add_grants(build->path, compilation->cache, &grants);
    if (is_language(build, "go")) {
        char *cache = go_cache(compilation, NULL);
        g_mkdir_with_parents(cache, 0777);
        g_ptr_array_add(grants.writable, cache);
    }
    return grants;
}

void needs_add_compiler_variables(const struct compilation *compilation, const char *scratch,
                                  GPtrArray *environment)
{
    g_autofree char *cache = go_cache(compilation, scratch);
    g_ptr_array_add(environment, g_strconcat("GOCACHE=", cache, NULL));
    words_add(environment, "CCACHE_DISABLE=1");
    if (is_language(compilation->build, "cargo"))
        cargo_add_variables(compilation->build->path, compilation->cache, environment);
}

/* Of a native program's flags, only the linker's can name what it needs as it runs. */
static void add_run_time_flags(struct grants *grants, const struct toolchain *toolchain)
{
    for (size_t i = 0; i < toolchain->flags->len; i++) {
        const char *flag = words_at(toolchain->flags, i);
        if (toolchain->language->run || strstr(flag, "-Wl,") || strstr(flag, ".so"))
            grants_add_named(grants, flag);
    }
}

struct grants needs_of_program(const struct build *build)
{
    const struct toolchain *toolchain = &build->toolchain;
    struct grants grants = grants_new();
    if (!toolchain->language) {
        grants_add_tool(&grants, build->path);
        add_if_given(&grants, build->snapshot ? snapshot_path(build->snapshot) : NULL);
        return grants;
    }
    grants_add_tool(&grants, toolchain->tool);
    if (toolchain->runtime)
        grants_add_tool(&grants, toolchain->runtime);
    add_run_time_flags(&grants, toolchain);
    words_add(grants.readable, build->folder);
    add_if_given(&grants, build->helper);
    add_if_given(&grants, build->library);
    if (language_is_interpreted(toolchain->language))
        add_script(&grants, build);
    else
        words_add(grants.readable, build->path); /* for one that prints itself */
    return grants;
}
