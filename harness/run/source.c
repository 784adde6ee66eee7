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
static struct words java_tokens(const char *at)
{
    struct words tokens = {0};
    while (*at) {
        size_t length = 0;
        while (is_name_part(at[length]))
            length++;
        if (string_starts_with(at, "//")) {
            at = after(at, "\n");
        } else if (string_starts_with(at, "/*")) {
            at = after(at + 2, "*/");
        } else if (string_starts_with(at, "\"\"\"")) {
            at = after(at + 3, "\"\"\"");
        } else if (*at == '"' || *at == '\'') {
            at = after_quoted(at);
        } else {
            if (!isspace((unsigned char)*at))
                words_take(&tokens, string_slice(at, MAX(length, 1)));
            at += MAX(length, 1);
        }
    }
    return tokens;
}

struct java_scan {
    struct java_classes found;
    struct text name; /* "package.Outer$Inner", of the class that the scan is in */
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
    return !string_equal(previous, ".") && is_name_part(next[0]) &&
           (string_equal(token, "class") || string_equal(token, "interface") || string_equal(token, "enum") ||
            string_equal(token, "record"));
}

static void replace(char **string, const char *value)
{
    free(*string);
    *string = string_copy(value);
}

static void open_brace(struct java_scan *scan)
{
    LIST_PUSH(&scan->braces, scan->name.length);
    if (scan->declared)
        text_printf(&scan->name, "%s%s", scan->name.length > scan->package_length ? "$" : "", scan->declared);
    scan->declared = NULL;
    scan->is_public = false;
}

static void scan_token(struct java_scan *scan, const char *previous, const char *token, const char *next)
{
    if (string_equal(token, "{")) {
        open_brace(scan);
    } else if (string_equal(token, "}") && scan->braces.count > 0) {
        text_resize(&scan->name, scan->braces.items[--scan->braces.count]);
    } else if (string_equal(token, "public") && scan->braces.count == 0) {
        scan->is_public = true;
    } else if (declares_class(previous, token, next)) {
        scan->declared = next;
        if (scan->is_public)
            replace(&scan->found.file, next);
    } else if (string_equal(previous, "void") && string_equal(token, "main") && string_equal(next, "(")) {
        /* Of several, a judge would run Main's, and a user the public class's. */
        const char *class = text_string(&scan->name) + scan->package_length;
        if (*class &&
            (!scan->found.main || string_equal(class, scan->found.file) || string_equal(class, "Main")))
            replace(&scan->found.main, scan->name.bytes);
    }
}

struct java_classes source_find_java_classes(const char *source)
{
    struct words tokens = java_tokens(source);
    struct java_scan scan = {.found.file = string_copy("Main")};
    size_t i = 1;
    if (tokens.count > 0 && string_equal(tokens.items[0], "package")) {
        for (; i < tokens.count && !string_equal(tokens.items[i], ";"); i++)
            text_add(&scan.name, tokens.items[i]);
        text_add_char(&scan.name, '.');
        scan.package_length = scan.name.length;
    }
    for (i--; i + 1 < tokens.count; i++)
        scan_token(&scan, i ? tokens.items[i - 1] : "", tokens.items[i], tokens.items[i + 1]);
    if (!scan.found.main)
        scan.found.main =
            string_printf("%.*s%s", (int)scan.package_length, text_string(&scan.name), scan.found.file);
    free(scan.braces.items);
    text_free(&scan.name);
    words_free(&tokens);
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
    if (!found || line[0] == '#' || string_starts_with(line, "//") || strstr(line, "/dev/stdin"))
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
        char *line = string_slice(source, strcspn(source, "\n"));
        guarded = (guarded || strstr(line, "ONLINE_JUDGE") || string_starts_with(line, "#ifdef")) &&
                  !string_starts_with(line, "#endif");
        for (size_t i = 0; i < COUNT(calls) && !guarded && !call; i++)
            if (line_uses_file(line, calls[i]))
                call = string_equal(calls[i], "open(") ? "open" : calls[i];
        free(line);
    }
    return call;
}
