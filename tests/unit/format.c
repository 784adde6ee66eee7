/* The format language: what it reads, and what it says about mistakes. */
#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/read.h"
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

Test(format, a_mistake_suggests_the_form_that_was_meant)
{
    static const char *const cases[][2] = {
        {"n=int(1, 5)\narray(n, int(1, i))", "array(n as i"},
        {"1 <= n <= 100", "n=int(1, 100)"},
        {"int(1, 200,000)", "no commas"},
        {"long(1, 5)", "int(low, high)"},
        {"array(3, int(1, 9), decreasing)", "descending"},
        {"x=int(1, 5) require(x = 2)", "=="},
        {"x=int(1, 5) require(x > 1 && x < 4)", "and, or, not"},
        {"int(0, 18446744073709551615)", "bigint"},
        {"bigint(-9, -10)", "the range is empty"},
        {"a=array(3, int(1, 9)) int(1, a)", "sum(a)"},
        {"repeat 3 { x=int(1, 9) require(sum(x) < 9) }", "a repeat that has ended"},
        {"int(1, 9, sorted)", "stands in a repeat"},
        {"w=string(3, \"a\")", "to name a length"},
        {"repeat 2 { pick(x) x=int(1, 9) }", "must come first"},
        {"repeat 2 { repeat 2 { x=int(1, 9) } }\npick(x)", "must come first"},
        {"x=array(2, int(1, 9))\nrepeat 2 { x=string(1, \"a\") pick(x) }", "differs in kind"},
        {"graph(3, 2, loops, acyclic)", "cannot go with loops"},
        {"graph(3, 2, string(2, \"a\"), edge)", "before edge"},
        {"string(3, \"ab\", at_least(\"c\"))", "not in the alphabet"},
        {"repeat 3 convex { int(1, 9) }", "x and y"},
        {"array(3, todo(\"x\"))", "a line of its own"},
        {"todo(3)", "in quotes"},
        {"string(5, \"a-z \")", "line("},
        {"tree(3, zero_indexed)", "zero_based"},
        {"int(1, 10**5)", "^"},
        {"assert(1 < 2)", "require("},
        {"grid(2, 2, \".#\", sorted)", "a flag of array"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct error error;
        cr_assert_null(parse(cases[i][0], &error), "%s", cases[i][0]);
        assert_contains(error.message, cases[i][1]);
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
        {"array(3 as i, int(1, i))", "1 2  3\n", "1 2 3\n"},
        {"x=int(-9, 9) require(x % 2 == 1 and not x ^ 2 > 9)", "-3\n", "-3\n"},
        {"x=int(1, 9) require(1 < x < 3 or x == 9)\nint(1, 9)", "9\n1\n", "9\n1\n"},
        {"int(-2 ^ 2, 2 ^ 3 ^ 2)", "512\n", "512\n"},
        {"repeat 2 distinct { int(1, 2) int(1, 2) }", "1 2\n2 1\n", "1 2\n2 1\n"},
        {"permutation(2, zero_based)\ntree(2, zero_based)", "1 0\n0 1\n", "1 0\n0 1\n"},
        {"grid(2, 2, \".#\", once(\"SE\"))", ".e\nS #\n", ".E\nS#\n"},
        {"string(4, \"()[]\", balanced)", "[()]\n", "[()]\n"},
        {"array(3, either { \"-1\" } or { int(1, 3) })", "2 -1 3\n", "2 -1 3\n"},
        {"matrix(2, 2, int(1, 9), symmetric, zero_diagonal)", "0 5\n5 0\n", "0 5\n5 0\n"},
        {"join(int(0, 23, width(2)), \":\", int(0, 59, width(2)))", "07:05\n", "07:05\n"},
        {"int(1, 9) line(int(1, 9), \"a-z\")", "1 to be  \n", "1 to be\n"},
        {"line(int(1, 9), \"a-z\", any_spaces)", " a  b \n", " a  b \n"},
        {"bigint(0, 2^64 - 1)", "18446744073709551615\n", "18446744073709551615\n"},
        {"require=int(1, 3) as=int(1, require) not=int(as, 5) or=int(1, 2)\nrepeat as { int(or, not) }",
         "3 1 4 2\n3\n", "3 1 4 2\n3\n"},
        {"todo=int(1, 3) sum=int(1, todo) edge=int(1, 3) pick=int(sum, 3)\ngraph(3, edge, edge=int(1, pick))",
         "2 1 1 3\n1 2 3\n", "2 1 1 3\n1 2 3\n"},
        {"todo(\"a\")\nrepeat 2 {\ntodo(\"b\")\nint(1, 9)\n}", "1\n2\n", "1\n2\n"},
        {"graph(2, 3, loops, ordered)", "1 1\n1 2\n2 2\n", "1 1\n1 2\n2 2\n"},
        {"graph(2, 2, parallel)", "1 2\n2 1\n", "1 2\n2 1\n"},
        {"graph(2, 1, int(7, 9), edge, \"x\")", "8 2 1 x\n", "8 2 1 x\n"},
        {"grid(2, 2, \".#\", at_least(\".\"))", "##\n.#\n", "##\n.#\n"},
        {"int(1, 1e18, prime)", "999999999999999989\n", "999999999999999989\n"},
        {"array(3, bigint(-1e30, 9), sorted)", "-21 -12 0\n", "-21 -12 0\n"},
        {"a=array(3, int(-9, 9))\nint(sum(a), sum(a)) int(min(a), min(a)) int(max(a), max(a))",
         "3 -4 2\n1 -4 3\n", "3 -4 2\n1 -4 3\n"},
        {"repeat 2 { repeat 2 { int(1, 9, sorted, distinct) int(1, 9) } }", "3 9\n4 1\n1 1\n2 1\n",
         "3 9\n4 1\n1 1\n2 1\n"},
        {"repeat 4 convex { int(0, 9) int(0, 9) }", "1 1\n0 1\n0 0\n1 0\n", "1 1\n0 1\n0 0\n1 0\n"},
        {"repeat 4 { either { \"+\" x=int(1, 9, distinct) } or { \"-\" take(x) } or { \"?\" pick(x) } }",
         "+ 5\n? 5\n- 5\n+ 5\n", "+ 5\n? 5\n- 5\n+ 5\n"},
        {"repeat 2 { either { x=int(1, 9, distinct) \"a\" } or { x=int(1, 9, distinct) } }", "1\n2\n",
         "1\n2\n"},
        {"distinct=int(1, 3)\nrepeat distinct distinct { int(1, 3) }", "2\n1\n3\n", "2\n1\n3\n"},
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
        {"array(3 as i, int(1, i))", "1 3 3\n", "i:1: a number is 3"},
        {"x=int(1, 9)\ny=int(1, 9) require((x + y) % 2 == 1)", "1\n3\n",
         "i:2: the condition (x + y) % 2 == 1 is false for x = 1, y = 3"},
        {"repeat 3 distinct { int(1, 2) int(1, 2) }", "1 2\n2 1\n1 2\n", "i:3: element 3 repeats"},
        {"tree(2, zero_based)", "1 2\n", "i:1: a vertex is 2"},
        {"grid(2, 2, \".#\", once(\"SE\"))", "SE\n.S\n", "i:2: 'S' appears twice"},
        {"grid(2, 2, \".#\", once(\"SE\"))", "S.\n..\n", "i:2: 'E' is missing"},
        {"string(4, \"()[]\", balanced)", "([)]\n", "i:1: ')' closes a bracket of another kind"},
        {"string(2, \"()\", balanced)", ")(\n", "i:1: ')' closes nothing"},
        {"repeat 2 { n=int(1, 9) m=int(1, 9) }\ntotal(n * m, 10)", "2 3\n1 5\n", "i:2: the total of n * m"},
        {"array(3, int(1, 9), descending)", "3 1 2\n", "i:1: element 3 is more"},
        {"array(3, int(1, 9), adjacent_differ)", "1 2 2\n", "i:1: element 3 is the same"},
        {"array(2, either { \"-1\" } or { int(1, 3) })", "-1 0\n", "i:1: no alternative"},
        {"matrix(2, 2, int(0, 9), symmetric)", "0 5\n4 0\n", "i:2: row 2, column 1 must be 5"},
        {"join(int(0, 23, width(2)), \":\", int(0, 59, width(2)))", "7:05\n",
         "i:1: expected a number that is padded"},
        {"join(int(0, 23, width(2)), \":\", int(0, 59, width(2)))", "07: 05\n",
         "i:1: expected a number with no space"},
        {"line(int(1, 9), \"a-z\")", "a  b\n", "i:1: ' ' is a space"},
        {"bigint(0, 2^64 - 1)", "18446744073709551616\n", "i:1: '6' puts the number above"},
        {"tree(3, ordered)", "1 2\n3 2\n", "i:2: the edge 3 2 begins with its higher"},
        {"graph(2, 2, loops)", "1 1\n1 1\n", "i:2: the edge 1 1 appears twice"},
        {"graph(2, 2, parallel)", "1 2\n1 1\n", "i:2: the edge 1 1 is a loop"},
        {"graph(3, 2, int(7, 9), edge, directed, acyclic)", "7 1 2\n8 2 1\n", "i:2: the graph has a cycle"},
        {"grid(2, 2, \".#\", at_least(\".\"))", "##\n##\n",
         "i:2: '.' is missing, but it must appear at least once"},
        {"p=int(1, 1e10, prime)", "3215031751\n", "i:1: p is 3215031751, but it must be a prime"},
        {"bigint(-2^64, 9)", "-18446744073709551617\n", "i:1: '7' puts the number below"},
        {"bigint(-99, 99)", "-0\n", "i:1: '0' is a leading zero"},
        {"bigint(-99, 999)", "1-1\n", "i:1: '-' is a sign inside"},
        {"a=array(2, int(1, 9)) require(sum(a) <= 9)", "5 5\n",
         "i:1: the condition sum(a) <= 9 is false for sum(a) = 10"},
        {"repeat 2 { a=array(2, int(1, 9)) }\ntotal(sum(a), 9)", "1 2\n3 4\n", "i:2: the total of sum(a)"},
        {"repeat 3 { either { \"a\" t=int(1, 9, sorted) } or { \"b\" t=int(1, 9, sorted) } }",
         "a 2\nb 3\na 2\n", "i:3: no alternative fits; for the nearest, 2 is less"},
        {"repeat 3 { int(1, 9) int(1, 9, distinct) }", "1 1\n1 2\n3 1\n", "i:3: 1 repeats"},
        {"repeat 3 convex { int(0, 9) int(0, 9) }", "0 0\n0 1\n1 0\n", "i:3: element 3 is no corner"},
        {"repeat 5 convex { int(0, 9) int(0, 9) }", "2 0\n8 5\n0 5\n6 0\n4 8\n",
         "i:4: element 4 is no corner"},
        {"repeat 4 no_three_in_line { int(0, 9) int(0, 9) }", "0 0\n4 2\n1 1\n2 1\n",
         "i:4: element 4 is in line"},
        {"repeat 4 { either { \"+\" x=int(1, 9, distinct) } or { \"-\" take(x) } or { \"?\" pick(x) } }",
         "+ 5\n- 5\n? 5\n+ 1\n", "i:3: no alternative fits; for the nearest, 5 is not among"},
        {"todo(\"n is a guess\")\nn=int(1, 9)", "10\n",
         "i:1: n is 10, but it must be from 1 to 9; the fault may lie with f, which still has a todo"},
        {"bigint(0, 1e30)", "007\n", "i:1: '0' is a leading zero"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct error error;
        cr_assert_not(reads(cases[i][0], cases[i][1], &error), "%s accepts %s", cases[i][0], cases[i][1]);
        cr_assert(g_str_has_prefix(error.message, cases[i][2]), "%s: %s", cases[i][0], error.message);
    }
}
