#include "harness/programs/compile/header_policy.h"

#include "harness/base/path.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/compile/dependencies.h"
#include "harness/programs/compile/neighbours.h"

#include <inttypes.h>

static bool has_flag(const GPtrArray *flags, const char *prefix)
{
    for (size_t i = 0; i < flags->len; i++)
        if (g_str_has_prefix(words_at(flags, i), prefix))
            return true;
    return false;
}

/* The file that `#include "testlib.h"` finds; NULL if there is none, or the search path leaves doubt. */
static char *find_testlib(const struct compilation *compilation)
{
    const struct build *build = compilation->build;
    g_autofree char *beside = g_path_get_dirname(build->path);
    g_autofree char *own = g_build_filename(beside, "testlib.h", NULL);
    if (path_exists(own))
        return g_steal_pointer(&own);
    g_autoptr(GPtrArray) search_path = words_new();
    dependencies_add_search_path(build->toolchain.flags, search_path);
    for (size_t i = 0; i < search_path->len; i++) {
        g_autofree char *other = g_strconcat(words_at(search_path, i), "testlib.h", NULL);
        if (path_exists(other))
            return NULL;
    }
    g_autofree char *folder = neighbours_find_testlib(compilation->build->path, compilation->options);
    return folder ? g_build_filename(folder, "testlib.h", NULL) : NULL;
}

static bool may_precompile(const struct compilation *compilation)
{
    const struct toolchain *toolchain = &compilation->build->toolchain;
    const struct build_options *options = compilation->options;
    const bool is_ordinary = options->product == BUILD_PROGRAM && !options->flags && !options->inputs;
    /* -include must stay first, and -lm would make GCC link the header. */
    const bool flags_allow = !has_flag(toolchain->flags, "-include") &&
                             !has_flag(toolchain->flags, "-imacros") && !has_flag(toolchain->flags, "-l");
    return toolchain->language == language_named("cpp") && toolchain_is_gcc(toolchain) && is_ordinary &&
           compilation->is_reusable && flags_allow;
}

bool header_split_off(const struct compilation *compilation, struct source_parts *parts)
{
    if (!may_precompile(compilation))
        return false;
    const struct build *build = compilation->build;
    g_autofree char *testlib = find_testlib(compilation);
    return precompiled_split(parts, build->source, snapshot_path(build->snapshot), testlib);
}

/* The cache remembers what became of a header, by files such as "wanted" that hold its key and a name. */
static GString *note_about(const struct build *header, const char *name)
{
    GString *note = g_string_new(NULL);
    g_string_printf(note, "%016" PRIx64 " %s\n", header->key, name);
    return note;
}

void header_note_refusal(const struct build *header)
{
    g_autoptr(GString) note = note_about(header, "");
    struct error ignored;
    g_free(cache_file("refused", note, &ignored));
}

bool header_was_refused(const struct compilation *compilation, const struct build *header)
{
    g_autoptr(GString) note = note_about(header, "");
    return cache_has_file(compilation->cache, "refused", note);
}

/* Returns false if the note was there already. */
static bool add_wish(const char *cache, const struct build *header, const char *name)
{
    g_autoptr(GString) wish = note_about(header, name);
    struct error ignored;
    if (cache_has_file(cache, "wanted", wish))
        return false;
    g_free(cache_file("wanted", wish, &ignored));
    return true;
}

/* Precompiling takes longer than compiling. It pays when a source is being edited, or when more sources share
 * the header than a solution, its oracle and a generator. With the sanitizers it takes longer than a search.
 */
bool header_is_worth_building(const struct compilation *compilation, const struct build *header)
{
    static const char *const places[] = {"first", "second", "third"};
    if (compilation->options->sanitize)
        return false;
    if (!add_wish(compilation->cache, header, compilation->build->path))
        return true;
    for (size_t i = 0; i < COUNT(places); i++)
        if (add_wish(compilation->cache, header, places[i]))
            return false;
    return true;
}
