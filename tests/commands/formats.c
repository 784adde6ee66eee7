/* The format language, as users meet it: seeds, the help and the cookbook. */
#include "tests/support/shell.h"

SHELL_SUITE(formats);

Test(formats, a_seed_gives_the_same_input_again)
{
    static const char command[] =
        "gauntlet gen --family mixed --size 9 --count 60 --format fixtures/formats/graph.format --seed";
    const char *first = expect(0, "%s 1", command).out;
    cr_assert_str_eq(expect(0, "%s 1", command).out, first);
    cr_assert_str_neq(expect(0, "%s 2", command).out, first);
}

Test(formats, the_help_fits_on_one_screen)
{
    const struct run run = expect(0, "gauntlet help format");
    assert_contains(run.out, "require(");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", 0);
    cr_assert_leq(g_strv_length(lines), 24);
    for (size_t i = 0; lines[i]; i++)
        cr_assert_leq(strlen(lines[i]), 80, "%s", lines[i]);
}

Test(formats, every_format_of_the_cookbook_makes_inputs_that_it_accepts)
{
    const struct run page = expect(0, "cat \"$ROOT/docs/cookbook.md\"");
    g_auto(GStrv) parts = g_strsplit(page.out, "```", 0);
    const size_t count = g_strv_length(parts);
    cr_assert_gt(count, 40);
    for (size_t i = 1; i < count; i += 2) {
        put("f.format", parts[i]);
        expect(0, "gauntlet gen --format f.format --size 30 --seed 1 > f.in && "
                  "gauntlet validate --strict --format f.format f.in");
    }
}

Test(formats, a_failure_shrinks_within_the_rules_of_each_form)
{
    static const struct {
        const char *format, *fails_if, *least;
    } cases[] = {
        {"n=int(1, 99)\nstring(2 * n, \"()[]\", balanced)", "\"[(\" in text", "2\n[()]\n"},
        {"bigint(1, 10^1000)", "\"7\" in text", "7\n"},
        {"line(int(1, 99), \"a-c\")", "len(text.split()) >= 3", "a a a\n"},
        {"n=int(1, 99)\nmatrix(n, n, int(1, 9), symmetric, zero_diagonal)", "len(set(text.split()[1:])) >= 4",
         "3\n0 1 2\n1 0 3\n2 3 0\n"},
        {"n=int(1, 99)\narray(n - 1 as i, int(1, i))", "\"3\" in text.split()[1:]", "4\n1 1 3\n"},
        {"n=int(1, 99) k=int(1, 1e9)\na=array(n, int(1, 1e6)) require(sum(a) == k)", "len(text.split()) > 4",
         "3 3\n1 1 1\n"},
        {"q=int(1, 99)\nrepeat q { either { \"+\" x=int(1, 1e9, distinct) } or { \"-\" take(x) } }",
         "\"-\" in text", "2\n+ 1\n- 1\n"},
        {"n=int(1, 99)\ntree(n, int(1, 9), edge, ordered)", "len(text.split()) > 4", "3\n1 1 2\n1 1 3\n"},
    };
    put("oracle.py", "print(False)\n");
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree char *program = g_strdup_printf("text = open(0).read()\nprint(%s)\n", cases[i].fails_if);
        put("f.format", cases[i].format);
        put("wrong.py", program);
        expect(0, "gauntlet gen --format f.format --size 50 --seed 2 > big.in");
        const struct run run =
            expect(1, "gauntlet shrink --format f.format --oracle oracle.py wrong.py big.in --json");
        assert_field(run, "results.0.input", cases[i].least);
    }
}

Test(formats, one_with_a_todo_reads_inputs_but_makes_none)
{
    put("f.format", "todo(\"n was \\\"guessed\\\"\")\nn=int(1, 9)\ntodo(\"P is a prime\")\n");
    put("a.py", "print(1)\n");
    expect(0, "echo 9 > 1.in; echo 1 > 1.out; echo 10 > 2.in; gauntlet test --format f.format a.py 1.in");
    assert_contains(expect(2, "gauntlet test --format f.format a.py 2.in").err, "still has a todo");
    static const char *const commands[] = {"gen", "stress a.py", "shrink a.py 1.in", "bench a.py",
                                           "suite --oracle a.py --out s"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        const struct run run = expect(2, "gauntlet %s --format f.format", commands[i]);
        assert_contains(run.err,
                        "delete each todo line:\n  line 1: n was \"guessed\"\n  line 3: P is a prime");
    }
}

Test(formats, a_lone_wide_number_is_mostly_small_in_small_inputs)
{
    put("f.format", "n=int(1, 100) int(1, 1e18)\narray(n, int(1, 9))");
    static const char command[] =
        "gauntlet gen --format f.format --seed 1 --count 40 --size %d | awk 'NF == 2 && $2 < 1000' | wc -l";
    const long small = strtol(expect(0, command, 5).out, NULL, 10);
    cr_assert(small > 20 && small < 40, "%ld of 40", small);
    cr_assert_str_eq(expect(0, command, 100).out, "0\n");
}

Test(formats, no_gen_command_is_promised_for_an_input_that_came_of_a_source)
{
    put("f.format", "n=int(1, 9999)\narray(n, int(1, 1e9))");
    put("oracle.py", "print(False)\n");
    put("wrong.py", "print(int(input()) > 5000 and 123456789 in map(int, input().split()))\n");
    const struct run run =
        expect(1, "gauntlet stress --format f.format --oracle oracle.py wrong.py --family constants "
                  "--size 9999 --seed 1 --cases 20 --jobs 1 --shrink-seconds 0.01");
    assert_lacks(run.out, " gen ");
}
