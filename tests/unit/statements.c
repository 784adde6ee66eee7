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

static const char *told(const char *prose, const char *sample)
{
    g_autofree char *input = g_strdelimit(g_strdup(sample), ";", '\n');
    g_autofree char *statement =
        g_strdup_printf("Input\n%s\nOutput\nExample\nInput\n%s\nOutput\n0\n", prose, input);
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
    cr_assert_str_eq(told(OPENING " — the heights.", "2;1 5"), "n=int(1, 9)\na=array(n, int(1, 9))\n");
    assert_contains(told(OPENING " — the heights, no two of which are the same.", "2;1 5"), "todo(");
    assert_contains(told(OPENING ". The tallest stands last.", "2;1 5"), "todo(\"The tallest stands last\")");
}

Test(statements, several_answers_are_told_from_one)
{
    static const struct {
        const char *output;
        bool has_many;
    } cases[] = {
        {"If there are several answers, print any of them.", true},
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
