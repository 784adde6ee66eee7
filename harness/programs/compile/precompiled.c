#include "harness/programs/compile/precompiled.h"

#include "harness/base/bounds.h"
#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/programs/compile/cache.h"
#include "harness/programs/compile/source.h"

const struct language precompiled_language = {
    .key = "cpp",
    .name = "C++",
    .imports = "#include \"(.+)\"",
    .tools = "g++ c++",
    .package = "g++",
    .ask_version = C_ASK_VERSION,
    .compile = "-O2 {judge} -MD -MF - -o {output} -x c++-header {source} {flags}",
    .copy_as = "header.h",
    .output = "header.h.gch",
    .lists_dependencies = true,
    .is_c_family = true,
    .sanitize = C_SANITIZE_FLAGS,
    .local = C_LOCAL_FLAGS,
};

/* Spaces and comments, and then one whole line: a directive, or a plain alias. No comment, continuation or
 * raw string may run on past what is matched, but for a directive's own continued lines. */
#define GAP "(?:\\s|//(?:\\\\[ \\t]*\\r?\\n|[^\\r\\n])*+|/\\*(?s:.*?)\\*/)*+"
#define DIRECTIVE "#(?:\\\\\\r?\\n|/\\*[^\\r\\n]*?\\*/|(?!/\\*|R\"|\\\\[ \\t]+$)[^\\r\\n])*+"
#define ALIAS "(?:using|typedef) [\\w\\t :<>,=*]++;[ \\t]*+(?://[^\\r\\n\\\\]*+)?"
#define NEXT_LINE "\\G(" GAP "(?:" DIRECTIVE "|" ALIAS ")\\r?\\n)"

/* The lines whose effect a precompiled header keeps. */
#define KEPT                                                                                                 \
    "\\A(using|typedef|#\\s*(define|undef|include\\s*[<\"]|if|ifn?def|elif|else|endif|"                      \
    "pragma\\s+(GCC\\s+(optimize|target)|comment|warning|(end)?region)))(\\b|(?<=[<\"]))"
#define DEPENDS_ON_FILE "__INCLUDE_LEVEL__|(?s)\\A#\\s*(if|elif).*__(FILE|LINE|COUNTER)__"

/* With one of these, smaller headers that follow cost nothing. Without, the C++ library is worth it too. */
#define LARGE_HEADER "^(bits/(std|ext)c\\+\\+\\.h|testlib\\.h|(atcoder|boost|ext)/.*|\\w+intrin\\.h)$"
#define LIBRARY_HEADER "^(iostream|algorithm|vector|string|map|set|queue|unordered_\\w+|random|functional)$"

struct splitter {
    struct source_parts *parts;
    const char *folder, *testlib;
    int depth;      /* of conditionals */
    bool wants_cut; /* as soon as those are closed */
    bool has_testlib, has_large;
    size_t header_bytes; /* up to the last cut, */
    size_t source_bytes; /* in both texts */
};

/* Its copy in the cache is named by its content, so folders that each have their own share one header. */
static bool include_testlib(struct splitter *splitter)
{
    g_autoptr(GString) content = g_string_new(NULL);
    struct error ignored;
    if (splitter->depth > 0 || !splitter->testlib ||
        !file_read(splitter->testlib, MAX_SOURCE_BYTES, content, &ignored))
        return false;
    g_autofree char *copy =
        strstr(content->str, "#ifndef _TESTLIB_H_") ? cache_file("testlib.h", content, &ignored) : NULL;
    if (copy)
        g_string_append_printf(splitter->parts->header, "#include \"%s\"\n", copy);
    splitter->has_testlib |= copy != NULL;
    return copy != NULL;
}

/* A header is built away from the source, and cannot see its neighbours. */
static bool is_users_file(const struct splitter *splitter, const char *name)
{
    g_autofree char *beside = g_build_filename(splitter->folder, name, NULL);
    return g_path_is_absolute(name) || path_exists(beside) || g_str_equal(name, "testlib.h");
}

/* Returns false if the line cannot be part of a header. */
static bool take_line(struct splitter *splitter, const char *line)
{
    if (!source_matches(line, KEPT) || source_matches(line, DEPENDS_ON_FILE))
        return false;
    struct source_parts *parts = splitter->parts;
    const bool is_include = source_matches(line, "\\A#\\s*include");
    g_autoptr(GPtrArray) names = source_find_all(line, "include\\w*[\\s(]*[<\"]([^>\"\\n]+)");
    const char *name = names->len > 0 ? words_at(names, 0) : "";
    if (source_matches(line, "\\A#\\s*include\\s*\"testlib\\.h\"")) {
        if (!include_testlib(splitter))
            return false;
    } else if (names->len > 1 || (*name && is_users_file(splitter, name))) {
        if (!is_include || splitter->depth == 0)
            return false;
        g_string_append(parts->header, "#error a header of the user's\n"); /* harmless in a dead branch */
    } else {
        g_string_append(parts->header, line);
    }
    splitter->depth += source_matches(line, "\\A#\\s*if") - source_matches(line, "\\A#\\s*endif");
    const bool is_large = is_include && source_matches(name, LARGE_HEADER);
    const bool follows_library = splitter->header_bytes > 0 || source_matches(name, LIBRARY_HEADER);
    splitter->wants_cut |= is_large || (is_include && !splitter->has_large && follows_library);
    splitter->has_large |= is_large;
    return splitter->depth >= 0;
}

static void find_cut(struct splitter *splitter, const char *source)
{
    g_autoptr(GPtrArray) pieces = source_find_all(source, NEXT_LINE);
    size_t bytes = 0;
    for (size_t i = 0; i < pieces->len; i++) {
        g_autoptr(GPtrArray) line = source_find_all(words_at(pieces, i), "\\A" GAP "((?s).*)");
        if (!take_line(splitter, words_at(line, 0)))
            return;
        bytes += strlen(words_at(pieces, i));
        if (splitter->wants_cut && splitter->depth == 0) {
            splitter->header_bytes = splitter->parts->header->len;
            splitter->source_bytes = bytes;
            splitter->wants_cut = false;
        }
    }
}

/* Some versions of g++ define __AVX2__ and the like for a pragma only once that has been precompiled. */
static bool may_notice(const char *header, const char *rest)
{
    return source_matches(header, "pragma\\s+GCC") &&
           source_matches(rest, "\\b__(AVX|S?SSE|BMI|POPCNT|LZCNT|FMA|OPTIMIZE|FAST_MATH|NO_INLINE)\\w*__");
}

/* testlib.h is included again, to no effect but that the compiler lists it among the files that it read. */
static void write_rest(const struct splitter *splitter, const GString *source, const char *path)
{
    size_t line = 1;
    for (size_t i = 0; i < splitter->source_bytes; i++)
        line += source->str[i] == '\n';
    g_autofree char *escaped = g_strescape(path, NULL);
    GString *rest = splitter->parts->rest;
    g_string_printf(rest, "%s#line %zu \"%s\"\n", splitter->has_testlib ? "#include \"testlib.h\"\n" : "",
                    line, escaped);
    g_string_append_len(rest, source->str + splitter->source_bytes,
                        (gssize)(source->len - splitter->source_bytes));
}

bool precompiled_split(struct source_parts *parts, const GString *source, const char *path,
                       const char *testlib)
{
    *parts = (struct source_parts){.header = g_string_new(NULL), .rest = g_string_new(NULL)};
    g_autofree char *folder = g_path_get_dirname(path);
    struct splitter splitter = {.parts = parts, .folder = folder, .testlib = testlib};
    find_cut(&splitter, source->str);
    g_string_truncate(parts->header, splitter.header_bytes);
    write_rest(&splitter, source, path);
    return splitter.header_bytes > 0 && !may_notice(parts->header->str, parts->rest->str);
}

void source_parts_free(struct source_parts *parts)
{
    text_free(parts->header);
    text_free(parts->rest);
}
