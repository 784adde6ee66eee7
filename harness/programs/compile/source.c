#include "harness/programs/compile/source.h"

#include "harness/base/decode.h"
#include "harness/base/file.h"
#include "harness/base/path.h"

#include <fcntl.h>
#include <unistd.h>

GPtrArray *source_find_all(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_assert(regex);
    GPtrArray *found = words_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

bool source_matches(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

bool source_looks_like_cpp(const char *source)
{
    return source_matches(source, "using namespace|std::|<iostream>|<cstdio>|<bits/stdc\\+\\+\\.h>");
}

/* Python decodes a source itself if a comment in the first two lines names a code page. */
static bool declares_code_page(const char *source)
{
    return source_matches(source, "\\A(.*\\n)?[ \\t]*#.*coding[:=][ \\t]*+(?!(?i:utf[-_]?8))");
}

bool source_decode(GString *source, const char *path, enum comment_style style, const char *encoding,
                   struct error *error)
{
    decode_unicode(source);
    if (style == COMMENTS_UNKNOWN || (style == COMMENTS_AS_IN_PYTHON && declares_code_page(source->str)))
        return true;
    if (decode_text(source, path, encoding, error))
        return true;
    comments_make_ascii(source, style);
    return decode_text(source, path, encoding, error);
}

bool source_asks_for_python2(const char *source)
{
    return source_matches(source, "\\A#!.*(python|pypy)2");
}

/* Whether a built-in of Python 2 is called, and the source neither defines, imports nor tests for it. */
static bool calls_old_builtin(const char *code)
{
    return source_matches(code, "(?<![\\w.])(raw_input|xrange) *\\(") &&
           !source_matches(code, "\\b(raw_input|xrange) *[=,]|\\b(def|import|as) +(raw_input|xrange)\\b|"
                                 "\\bNameError\\b|\\bversion_info\\b");
}

bool source_is_python2(const char *source)
{
    if (source_matches(source, "\\A#!.*(python|pypy)[23]"))
        return source_asks_for_python2(source);
    g_autofree char *code = comments_strip(source, COMMENTS_AS_IN_PYTHON);
    const bool has_print_statement = source_matches(
        code, "(?<![\\w.])print[ \\t]*(\"|(?<=[ \\t])(?!(if|else|for|in|is|not|and|or|as)\\b)\\w)");
    return has_print_statement || calls_old_builtin(code);
}

void source_translate_windows_formats(GString *source)
{
    if (!strstr(source->str, "I64"))
        return;
    g_autoptr(GRegex) format = g_regex_new("(%[-+ #0-9.*]*)I64(?=[diouxX])", G_REGEX_RAW, 0, NULL);
    g_autofree char *translated = g_regex_replace(format, source->str, -1, 0, "\\1ll", 0, NULL);
    if (translated)
        g_string_assign(source, translated);
}

bool source_calls_testlib_format(const char *source)
{
    return strstr(source, "testlib.h") && source_matches(source, "\\bformat\\s*\\(\\s*\"[^\"\\n]*%");
}

bool source_is_lone_commonjs(const char *source)
{
    return strstr(source, "require(") && !source_matches(source, "require\\(['\"]\\.|createRequire");
}

static bool line_uses_file(const char *line, const char *call)
{
    const char *found = strstr(line, call);
    const bool is_comment = line[0] == '#' || g_str_has_prefix(line, "//");
    if (!found || is_comment || strstr(line, "/dev/stdin"))
        return false;
    /* A name in quotes must come first: not a descriptor, a variable, or a choice between them. */
    const char *argument = found + strcspn(found, "(");
    argument += strspn(argument, "( ");
    return *argument == '"' || *argument == '\'';
}

const char *source_uses_local_file(const char *source)
{
    static const char *const calls[] = {"freopen",         "fopen",    "ifstream",     "FileReader",
                                        "FileInputStream", "new File", "readFileSync", "open("};
    g_auto(GStrv) lines = g_strsplit(source, "\n", 0);
    bool is_only_for_local_runs = false;
    for (char **next = lines; *next; next++) {
        const char *line = g_strchug(*next);
        if (g_str_has_prefix(line, "#endif"))
            is_only_for_local_runs = false;
        else if (g_str_has_prefix(line, "#ifdef") || strstr(line, "ONLINE_JUDGE"))
            is_only_for_local_runs = true;
        for (size_t i = 0; i < COUNT(calls) && !is_only_for_local_runs; i++)
            if (line_uses_file(line, calls[i]))
                return g_str_equal(calls[i], "open(") ? "open" : calls[i];
    }
    return NULL;
}

char *source_redirected_file(const char *source, const char *stream)
{
    g_autofree char *pattern = g_strconcat(
        "^(?:(?!//).)*?\\bfreopen\\s*\\(\\s*\"([^\"/\\\\\\n]+)\"\\s*,\\s*\"[^\"]*\"\\s*,\\s*", stream, NULL);
    g_autoptr(GPtrArray) names = source_find_all(source, pattern);
    return names->len > 0 && path_is_plain_name(words_at(names, 0)) ? g_strdup(words_at(names, 0)) : NULL;
}

bool source_is_executable(const char *path)
{
    if (!path_is_executable(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        g_str_has_suffix(path, ".in"))
        return false;
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    g_autoptr(GString) start = g_string_new("");
    descriptor_read_at(descriptor, 0, 4, start);
    close(descriptor);
    return g_str_has_prefix(start->str, "#!") || g_str_equal(start->str, "\177ELF");
}
