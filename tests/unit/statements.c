#include "harness/inputs/statement/statement.h"
#include "tests/support/shell.h"

UNIT_SUITE(statements);

static struct problem_facts read_text(const char *statement)
{
    struct problem_facts facts = problem_facts_new();
    g_autoptr(GString) text = g_string_new(statement);
    struct error error;
    cr_assert(statement_read(text, &facts, &error), "%s", error.message);
    return facts;
}

/* In `layout` and `sample`, a semicolon ends a line. */
static const char *shown(const char *story, const char *layout, const char *constraints, const char *sample)
{
    g_autofree char *quotes = g_strdup_printf("> %s", layout);
    g_autoptr(GString) lines = g_string_new(quotes);
    g_string_replace(lines, ";", "\n> ", 0);
    g_autofree char *input = g_strdelimit(g_strdup(sample), ";", '\n');
    g_autofree char *statement = g_strdup_printf("%s\n\n## Constraints\n\n%s\n\n## Input\n\n%s\n\n## "
                                                 "Output\n\n```input1\n%s\n```\n```output1\n0\n```\n",
                                                 story, constraints, lines->str, input);
    AUTO(problem_facts) facts = read_text(statement);
    return g_intern_string(facts.format->str);
}

static const char *told(const char *story, const char *prose, const char *sample)
{
    g_autofree char *input = g_strdelimit(g_strdup(sample), ";", '\n');
    g_autofree char *statement =
        g_strdup_printf("%s\nInput\n%s\nOutput\nExample\nInput\n%s\nOutput\n0\n", story, prose, input);
    AUTO(problem_facts) facts = read_text(statement);
    return g_intern_string(facts.format->str);
}

#define ARRAY "$N$;$A_1$ $\\dots$ $A_N$"
#define PAIRS "$N$ $M$;$u_1$ $v_1$;$\\vdots$;$u_M$ $v_M$"
#define ENDS "$2 \\le N \\le 9$\n$1 \\le M \\le 9$\n$1 \\le u_i, v_i \\le N$\n"

Test(statements, constraints_become_bounds_flags_and_rules)
{
    static const char *const cases[][4] = {
        {"$K$ $N$", "$1 \\le K < N \\le 100$", "1 2", "K=int(1, 99) N=int(K + 1, 100)\n"},
        {"$H$ $W$", "$1 \\le H, W$\n$HW \\le 10^6$", "1 2",
         "H=int(1, 1e6) W=int(1, 1e6) require(H * W <= 1e6)\n"},
        {"$a$ $b$", "$1 \\le a \\le 5, 2 \\le b \\le 7$", "1 2", "a=int(1, 5) b=int(2, 7)\n"},
        {"$P$", "$2 \\le P \\le 1.5 \\times 10^9$\n$P$ is a prime.", "7", "P=int(2, 1500000000, prime)\n"},
        {"$X$", "$1 \\le X < 10^{100}$", "7", "bigint(1, 10^100 - 1)  # X\n"},
        {"$S$", "$1 \\le |S| \\le 5$\n$S$ consists of `0` and `1`.", "1", "string(int(1, 5), \"01\")  # S\n"},
        {"$C$", "$C$ is `Up` or `Down`.", "Up", "either { \"Up\" } or { \"Down\" }  # C\n"},
        {ARRAY, "$1 \\le N \\le 9$\n$1 \\le A_1 < A_2 < \\cdots < A_N \\le 99$", "2;1 5",
         "N=int(1, 9)\nA=array(N, int(1, 99), sorted, distinct)\n"},
        {ARRAY, "$1 \\le N \\le 9$\n$A$ is a permutation of $(1, 2, \\dots, N)$.", "2;2 1",
         "N=int(1, 9)\npermutation(N)  # A\n"},
        {"$N$;$P_2$ $\\dots$ $P_N$", "$2 \\le N \\le 9$\n$1 \\le P_i < i$", "3;1 2",
         "N=int(2, 9)\nP=array(N - 1 as i, int(1, i))\n"},
        {"$H$ $W$;$c_{1,1} \\dots c_{1,W}$;:;$c_{H,1} \\dots c_{H,W}$",
         "$1 \\le H, W \\le 9$\n$c_{i,j}$ is `.` or `#`.", "2 2;.#;..",
         "H=int(1, 9) W=int(1, 9)\ngrid(H, W, \".#\")  # c\n"},
        {PAIRS, ENDS "$u_i \\ne v_i$\n$(u_i, v_i) \\ne (u_j, v_j)$ if $i \\ne j$.", "2 2;1 2;2 1",
         "N=int(2, 9) M=int(1, 9)\ngraph(N, M, directed)  # u v\n"},
        {PAIRS, ENDS "The graph is connected.", "2 2;1 2;2 1",
         "N=int(2, 9) M=int(1, 9)\ngraph(N, M, connected, loops, parallel)  # u v\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        cr_expect_str_eq(shown("", cases[i][0], cases[i][1], cases[i][2]), cases[i][3], "%s gives\n%s",
                         cases[i][1], shown("", cases[i][0], cases[i][1], cases[i][2]));
}

/* Each holds in the sample, and is close to something that is understood. */
Test(statements, what_is_not_wholly_understood_is_a_todo)
{
    static const char *const sentences[] = {
        "$N$ is even and lucky.",
        "$N$ is not a multiple of $3$.",
        "$A_1 = 1$",
        "$A_N \\le 8$",
        "$A_i \\le A_j$ if $i < j$.",
        "$A_{i+1} - A_i \\le 4$",
        "There is an $i$ such that $A_i = 5$.",
        "$N/2 \\le A_i$",
        "$\\sqrt{N} \\le 3$",
        "$K \\le 10$",
        "$N/2$ is an integer.",
        "If $N = 2$, then $A_i \\le 5$.",
        "$A_i$ is a power of $5$.",
    };
    for (size_t i = 0; i < COUNT(sentences); i++) {
        g_autofree char *constraints =
            g_strdup_printf("$1 \\le N \\le 9$\n$1 \\le A_i \\le 9$\n%s", sentences[i]);
        const char *format = shown("", ARRAY, constraints, "2;1 5");
        cr_expect(g_str_has_prefix(format, "N=int(1, 9)\nA=array(N, int(1, 9))\ntodo("), "%s gives\n%s",
                  sentences[i], format);
    }
}

Test(statements, a_bound_that_is_missing_or_that_a_sample_breaks_is_a_todo)
{
    assert_contains(shown("", "$N$", "$1 \\le N$", "5"), "todo(\"guessed from the samples");
    assert_contains(shown("", "$N$", "$1 \\le N \\le 4$", "5"), "todo(\"1 <= N <= 4\")");
    assert_contains(shown("", "$N$ $M$", "$1 \\le N \\le 9$", "5"), "layout was not understood");
}

Test(statements, promises_of_the_story_are_kept_or_are_todos)
{
    assert_contains(shown("You are given a simple connected graph.", PAIRS, ENDS, "2 1;1 2"),
                    "graph(N, M, connected)");
    assert_contains(shown("It is guaranteed that $M < N$.", PAIRS, ENDS, "2 1;1 2"), "N - 1");
    assert_contains(shown("It is guaranteed that a path exists.", PAIRS, ENDS, "2 1;1 2"),
                    "todo(\"It is guaranteed");
    assert_contains(shown("", "$N$;$u_1$ $v_1$;:;$u_{N-1}$ $v_{N-1}$",
                          "$2 \\le N \\le 9$\n$1 \\le u_i, v_i \\le N$", "3;1 2;3 2"),
                    "todo(\"every sample is a tree");
    assert_contains(shown("", "$N$;$S$", "$1 \\le N, |S| \\le 9$\n$S$ consists of digits.", "2;10"),
                    "N is the length of S");
}

Test(statements, a_promise_within_a_description_is_a_todo)
{
#define OPENING                                                                                                     \
    "The first line contains an integer n (1 ≤ n ≤ 9). The second line contains n integers a_i (1 ≤ a_i ≤ " \
    "9)"
    cr_assert_str_eq(told("", OPENING " — the heights.", "2;1 5"), "n=int(1, 9)\na=array(n, int(1, 9))\n");
    assert_contains(told("", OPENING " — the heights, no two of which are the same.", "2;1 5"), "todo(");
    assert_contains(told("", OPENING ". The tallest stands last.", "2;1 5"),
                    "todo(\"The tallest stands last\")");
}

Test(statements, a_promise_in_passing_is_kept_or_is_a_todo_where_the_input_is_told)
{
    static const char *const stories[] = {
        "There are houses at distinct places.", "The soldiers are sorted by height.",
        "No two flags are alike.", "Each worker has one direct boss.", "Given a polygon, find its area."};
    for (size_t i = 0; i < COUNT(stories); i++)
        assert_contains(told(stories[i], OPENING ".", "2;1 5"), "todo(");
    assert_contains(told("Between any two towns there is at most one road.",
                         "The first line contains integers n and m (2 ≤ n, m ≤ 9). Each of the next m lines "
                         "contains two integers u and v "
                         "(1 ≤ u, v ≤ n). The graph is connected.",
                         "3 2;1 2;2 3"),
                    "graph(n, m, connected, loops)");
    assert_contains(told("All $a_i$ are distinct.", OPENING ".", "2;1 5"), "int(1, 9), distinct)");
    cr_assert_str_eq(told("Count the distinct values.", OPENING ".", "2;1 5"),
                     "n=int(1, 9)\na=array(n, int(1, 9))\n");
    cr_assert_str_eq(
        told("Eve has a permutation $p$ of length $n$.",
             "The first line contains an integer $n$ ($1 \\le n \\le 9$). The second line contains $n$ "
             "integers $p_1, \\dots, p_n$ ($1 \\le p_i \\le n$) — the permutation $p$.",
             "2;2 1"),
        "n=int(1, 9)\npermutation(n)  # p\n");
}

Test(statements, words_and_points_are_read_from_prose)
{
#define COUNTED "The first line contains an integer n (3 ≤ n ≤ 9). "
    assert_contains(
        told("", COUNTED "The second line contains a string s consisting of n lowercase Latin letters.",
             "3;abc"),
        "string(n, \"a-z\")");
    cr_assert_str_eq(
        told("", COUNTED "Each of the next n lines contains n characters, each of which is '.' or '#'.",
             "3;...;...;..."),
        "n=int(3, 9)\ngrid(n, n, \".#\")  # word\n");
    cr_assert_str_eq(
        told("",
             COUNTED
             "Each of the next n lines contains two integers x and y (0 ≤ x, y ≤ 99). The points form a "
             "strictly convex polygon in counterclockwise order.",
             "3;0 0;1 0;0 1"),
        "n=int(3, 9)\nrepeat n convex { x=int(0, 99) y=int(0, 99) }\n");
}

Test(statements, test_cases_are_found_and_explanations_are_no_items)
{
    static const char *const openings[] = {
        "The first line contains an integer $t$ ($1 \\le t \\le 9$). Then $t$ test cases follow. ",
        "The first line contains an integer $t$ ($1 \\le t \\le 9$) — the number of queries. ",
    };
    for (size_t i = 0; i < COUNT(openings); i++) {
        g_autofree char *prose = g_strconcat(openings[i],
                                             "The first line of each contains two integers $n$ $k$ "
                                             "($1 \\le n, k \\le 9$) — the length of the array $a$ and a "
                                             "step. The second line contains $n$ integers "
                                             "$a_i$ ($1 \\le a_i \\le 9$).",
                                             NULL);
        cr_expect_str_eq(told("", prose, "2;1 1;5;2 1;5 6"),
                         "t=int(1, 9)\nrepeat t {\n  n=int(1, 9) k=int(1, 9)\n  a=array(n, int(1, 9))\n}\n");
    }
}

Test(statements, a_page_within_markdown_is_read_as_a_page)
{
    AUTO(problem_facts)
    facts = read_text("## Problem Statement\n\n<h3>Input</h3><p>An integer $1 \\le n \\le 9$.</p>"
                      "<h3>Sample Input</h3><pre>5</pre><h3>Sample Output</h3><pre>1</pre>");
    cr_assert_str_eq(facts.format->str, "n=int(1, 9)\n");
}

Test(statements, a_space_that_does_not_break_is_a_space)
{
    AUTO(problem_facts)
    facts = read_text("A.\u00a0Two\u00a0Lamps\nSample\u00a0Input\n5\nSample\u00a0Output\n1\u00a02\n");
    cr_assert_str_eq(facts.title, "A. Two Lamps");
    cr_assert_str_eq(((const GString *)g_ptr_array_index(facts.answers, 0))->str, "1 2\n");
}

Test(statements, several_answers_are_told_from_one)
{
    static const struct {
        const char *output;
        bool has_many;
    } cases[] = {
        {"If there are several answers, print any of them.", true},
        {"Print YES and any correct coloring.", true},
        {"Print the pairs in any order.", true},
        {"Any sequence that satisfies the conditions will be accepted.", true},
        {"You do not have to minimize the number of moves.", true},
        {"If there are several answers, print the smallest.", false},
        {"You may print each letter in any case, and any of them will be accepted.", false},
        {"Any answer with an error of at most $10^{-6}$ is accepted.", false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree char *statement =
            g_strdup_printf("Input\nOne integer $n$.\nOutput\n%s\n", cases[i].output);
        AUTO(problem_facts) facts = read_text(statement);
        cr_expect_eq(facts.has_many_answers, cases[i].has_many, "%s", cases[i].output);
    }
}
