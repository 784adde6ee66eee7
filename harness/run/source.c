#include "harness/run/source.h"

#include "harness/support/words.h"

#include <ctype.h>

static bool is_name_part(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

static const char *after(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : at + strlen(at);
}

static const char *after_quoted(const char *at)
{
    const char quote = *at++;
    while (*at && *at != quote && *at != '\n')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

/* Names and single symbols, without comments and literals. */
static GPtrArray *java_tokens(const char *at)
{
    g_autoptr(GPtrArray) tokens = words_new();
    while (*at) {
        size_t length = 0;
        while (is_name_part(at[length]))
            length++;
        if (g_str_has_prefix(at, "//")) {
            at = after(at, "\n");
        } else if (g_str_has_prefix(at, "/*")) {
            at = after(at + 2, "*/");
        } else if (g_str_has_prefix(at, "\"\"\"")) {
            at = after(at + 3, "\"\"\"");
        } else if (*at == '"' || *at == '\'') {
            at = after_quoted(at);
        } else {
            if (!isspace((unsigned char)*at))
                g_ptr_array_add(tokens, g_strndup(at, MAX(length, 1)));
            at += MAX(length, 1);
        }
    }
    return g_steal_pointer(&tokens);
}

struct java_scan {
    struct java_classes found;
    GString *name; /* "package.Outer$Inner", of the class that the scan is in */
    size_t package_length;
    struct {
        size_t *items; /* for each open brace, the length of `name` outside it */
        size_t count, capacity;
    } braces;
    const char *declared; /* a class whose brace has not come yet */
    bool is_public;
};

static bool declares_class(const char *previous, const char *token, const char *next)
{
    return !g_str_equal(previous, ".") && is_name_part(next[0]) &&
           (g_str_equal(token, "class") || g_str_equal(token, "interface") || g_str_equal(token, "enum") ||
            g_str_equal(token, "record"));
}

static void replace(char **string, const char *value)
{
    free(*string);
    *string = g_strdup(value);
}

static void open_brace(struct java_scan *scan)
{
    LIST_PUSH(&scan->braces, scan->name->len);
    if (scan->declared)
        g_string_append_printf(scan->name, "%s%s", scan->name->len > scan->package_length ? "$" : "",
                               scan->declared);
    scan->declared = NULL;
    scan->is_public = false;
}

static void scan_token(struct java_scan *scan, const char *previous, const char *token, const char *next)
{
    if (g_str_equal(token, "{")) {
        open_brace(scan);
    } else if (g_str_equal(token, "}") && scan->braces.count > 0) {
        g_string_truncate(scan->name, scan->braces.items[--scan->braces.count]);
    } else if (g_str_equal(token, "public") && scan->braces.count == 0) {
        scan->is_public = true;
    } else if (declares_class(previous, token, next)) {
        scan->declared = next;
        if (scan->is_public)
            replace(&scan->found.file, next);
    } else if (g_str_equal(previous, "void") && g_str_equal(token, "main") && g_str_equal(next, "(")) {
        /* Of several, a judge would run Main's, and a user the public class's. */
        const char *class = scan->name->str + scan->package_length;
        if (*class &&
            (!scan->found.main || g_str_equal(class, scan->found.file) || g_str_equal(class, "Main")))
            replace(&scan->found.main, scan->name->str);
    }
}

struct java_classes source_find_java_classes(const char *source)
{
    GPtrArray *tokens = java_tokens(source);
    struct java_scan scan = {.name = g_string_new(NULL), .found.file = g_strdup("Main")};
    size_t i = 1;
    if (tokens->len > 0 && g_str_equal(words_at(tokens, 0), "package")) {
        for (; i < tokens->len && !g_str_equal(words_at(tokens, i), ";"); i++)
            g_string_append(scan.name, words_at(tokens, i));
        g_string_append_c(scan.name, '.');
        scan.package_length = scan.name->len;
    }
    for (i--; i + 1 < tokens->len; i++)
        scan_token(&scan, i ? words_at(tokens, i - 1) : "", words_at(tokens, i), words_at(tokens, i + 1));
    if (!scan.found.main)
        scan.found.main =
            g_strdup_printf("%.*s%s", (int)scan.package_length, scan.name->str, scan.found.file);
    free(scan.braces.items);
    text_free(scan.name);
    words_free(tokens);
    return scan.found;
}

bool source_looks_like_cpp(const char *source)
{
    return strstr(source, "using namespace") || strstr(source, "std::") || strstr(source, "<iostream>") ||
           strstr(source, "<cstdio>") || strstr(source, "<bits/stdc++.h>");
}

bool source_declares_encoding(const char *source)
{
    const char *third_line = after(after(source, "\n"), "\n");
    const char *found = strstr(source, "coding");
    return found && found < third_line && (found[6] == ':' || found[6] == '=');
}

bool source_is_lone_commonjs(const char *source)
{
    return strstr(source, "require(") && !strstr(source, "require(\".") && !strstr(source, "require('.") &&
           !strstr(source, "createRequire");
}

static bool line_uses_file(const char *line, const char *call)
{
    const char *found = strstr(line, call);
    if (!found || line[0] == '#' || g_str_has_prefix(line, "//") || strstr(line, "/dev/stdin"))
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
    const char *call = NULL;
    for (bool guarded = false; *source && !call; source = after(source, "\n")) {
        source += strspn(source, " \t");
        char *line = g_strndup(source, strcspn(source, "\n"));
        guarded = (guarded || strstr(line, "ONLINE_JUDGE") || g_str_has_prefix(line, "#ifdef")) &&
                  !g_str_has_prefix(line, "#endif");
        for (size_t i = 0; i < COUNT(calls) && !guarded && !call; i++)
            if (line_uses_file(line, calls[i]))
                call = g_str_equal(calls[i], "open(") ? "open" : calls[i];
        free(line);
    }
    return call;
}
