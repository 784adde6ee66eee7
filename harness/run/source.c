#include "harness/run/source.h"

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

bool source_declares_encoding(const char *source)
{
    return source_matches(source, "\\A(.*\\n)?[ \\t]*#.*coding[:=]");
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
