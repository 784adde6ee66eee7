/* The format language: what it reads, and what it says about mistakes. */
#include "harness/format/inspect.h"
#include "harness/format/read.h"
#include "tests/support/shell.h"

UNIT_SUITE(format);

static struct format *parse(const char *source, struct error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append(text, source);
    struct format *format = format_parse("f", text, error);
    return format;
}

/* Leaves the canonical form in `error` if the input is valid. */
static bool reads(const char *source, const char *input, struct error *error)
{
    struct format *format = parse(source, error);
    cr_assert(format, "%s", error->message);
    g_autoptr(GString) text = g_string_new(NULL);
    struct values values = {0};
    g_string_append(text, input);
    const bool ok = format_read(format, "i", text, &values, error);
    if (ok) {
        format_print(format, &values, text);
        error_set(error, "%s", text->str);
    }
    values_free(&values);
    format_free(format);
    return ok;
}

Test(format, a_mistake_gets_its_line_and_column)
{
    static const char *const cases[][2] = {
        {"n=int(1, 5)\narray(m, int(1, 2))", "f:2:7: "},
        {"n=itn(1, 5)", "f:1:3: "},
        {"int(1, 5", "f:1:"},
        {"int(1, 1e19)", "f:1:8: "},
        {"string(3, \"a-z)", "f:1:11: "},
        {"repeat 2 {\n k=int(1, 2)\n}\nint(1, k)", "f:4:8: "},
        {"array(3, int(1, 5), sortd)", "f:1:21: "},
        {"repeat 2 {\nint(1, 2)\n", "f:"},
        {"", "f:1:"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct error error;
        cr_assert_null(parse(cases[i][0], &error), "%s", cases[i][0]);
        cr_assert(g_str_has_prefix(error.message, cases[i][1]), "%s gives %s", cases[i][0], error.message);
    }
}

Test(format, nesting_past_the_limit_is_refused)
{
    static const char *const openers[] = {"repeat 1 {\n", "(", "-", "min(1,"};
    for (size_t i = 0; i < COUNT(openers); i++) {
        g_autoptr(GString) source = g_string_new(NULL);
        struct error error;
        g_string_append(source, i == 0 ? "" : "int(1, ");
        for (int depth = 0; depth < 50000; depth++)
            g_string_append(source, openers[i]);
        cr_assert_null(parse(source->str, &error));
        cr_assert(strstr(error.message, "32") || strstr(error.message, "256"), "%s", error.message);
    }
}

Test(format, valid_inputs_come_back_canonical)
{
    static const char *const cases[][3] = {
        {"int(-1e18, 1e18)", " 1000000000000000000 \n\n", "1000000000000000000\n"},
        {"int(-7 / 2, -7 / 2)", "-4\n", "-4\n"},
        {"int=int(1, 3) int(int, max(int, 2) * 2)", "3  6\n", "3 6\n"},
        {"real(-1, 1, 2)", "-0.50\n", "-0.50\n"},
        {"n=int(0, 2)\narray(n, int(1, 9))\nint(1, 9)", "0\n\n5\n", "0\n\n5\n"},
        {"array(3, int(1, 9), sorted)", "1 1 2\n", "1 1 2\n"},
        {"grid(2, 2, \"#.\") # a comment", "# .\n.#\n", "#.\n.#\n"},
        {"\"a\\\"b\"", "a\"b\n", "a\"b\n"},
        {"either { \"ADD\" int(1, 9) } or { \"POP\" }", "pop\n", "POP\n"},
        {"repeat int(0, 9) {\nint(1, 9) int(1, 9)\n}\n\"0\" \"0\"", "1 2\n3 4\n0 0\n", "1 2\n3 4\n0 0\n"},
        {"repeat int(1, 9) { int(1, 9) }", "1\n2\n", "1\n2\n"},
        {"int(1, 9) either { } or { \"X\" }", "1 X\n", "1 X\n"},
        {"either { \"A\" } or { \"A\"\nint(1, 9) }", "A\n5\n", "A\n5\n"},
        {"graph(2, 3, multi)", "1 1\n1 2\n2 1\n", "1 1\n1 2\n2 1\n"},
        {"graph(2, 2, directed)", "1 2\n2 1\n", "1 2\n2 1\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct error said;
        cr_assert(reads(cases[i][0], cases[i][1], &said), "%s: %s", cases[i][0], said.message);
        cr_assert_str_eq(said.message, cases[i][2]);
    }
}

Test(format, every_rule_is_enforced_with_its_line)
{
    static const char *const cases[][3] = {
        {"int(1, 9)", "10\n", "i:1: "},
        {"int(1, 9)", "99999999999999999999\n", "i:1: "},
        {"int(1, 9)", "1\n2\n", "i:2: "},
        {"real(0, 1, 2)", "0.123\n", "i:1: "},
        {"string(3, \"a-z\", distinct)", "aba\n", "i:1: "},
        {"string(2, \"aB\")\nstring(2, \"aA\")", "aB\nab\n", "i:2: "},
        {"array(3, int(1, 9), sorted)", "1 3 2\n", "i:1: "},
        {"array(3, int(1, 9), distinct)", "1 3 1\n", "i:1: "},
        {"repeat int(1, 1e9) { string(int(0, 9), \"()\") }", "()\nx\n", "i:2: a surplus"},
        {"permutation(3)", "1 2 2\n", "i:1: "},
        {"tree(4)", "1 2\n2 3\n3 1\n", "i:3: "},
        {"graph(3, 2)", "1 2\n2 1\n", "i:2: "},
        {"graph(3, 1)", "2 2\n", "i:1: "},
        {"graph(4, 3, connected)", "1 2\n2 3\n1 3\n", "i:"},
        {"graph(3, 3, directed, acyclic)", "1 2\n2 3\n3 1\n", "i:"},
        {"repeat 2 { n=int(1, 9) }\ntotal(n, 10)", "5\n6\n", "i:2: "},
        {"n=int(1, 1e18) int(1, n * n)", "1000000000000 1\n", "i:1: "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct error error;
        cr_assert_not(reads(cases[i][0], cases[i][1], &error), "%s accepts %s", cases[i][0], cases[i][1]);
        cr_assert(g_str_has_prefix(error.message, cases[i][2]), "%s: %s", cases[i][0], error.message);
    }
}
