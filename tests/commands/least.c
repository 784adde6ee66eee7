/* With no format, a failing input still shrinks to the least that can fail. Every failure here needs a rare
 * value, so that only edits can get there, and fresh draws cannot. */
#include "tests/support/shell.h"

SHELL_SUITE(least);

#define READ_ROWS                                                                                            \
    "import sys\nrows = [[int(w) if w.isdigit() else w for w in l.split()] for l in sys.stdin]\n"
#define FIXTURE(name) "\"$ROOT\"/tests/fixtures/validators/" name

struct shrinking {
    const char *input;    /* with "/" for each newline */
    const char *fails_if; /* in Python, of `rows` */
    const char *least;    /* a glob */
};

static void assert_shrinks(const char *validator, struct shrinking shrinking)
{
    g_autofree char *solution = g_strdup_printf(READ_ROWS "print(int(%s))\n", shrinking.fails_if);
    put("wrong.py", solution);
    put("zero.py", "print(0)\n");
    const struct run run = expect(1,
                                  "echo '%s' | tr / '\\n' >given.in; gauntlet shrink --validator %s --oracle "
                                  "zero.py wrong.py given.in --seed 1 --shrink-seconds 300 --json",
                                  shrinking.input, validator);
    g_autofree char *shrunk = g_strdelimit(g_strchomp(g_strdup(field(run, "results.0.input"))), "\n", '/');
    cr_assert(g_pattern_match_simple(shrinking.least, shrunk), "%s shrank to %s", shrinking.input, shrunk);
}

/* `checks` are the lines of a validator in Python, which gauntlet can only probe. */
static void assert_text_shrinks(const char *checks, struct shrinking shrinking)
{
    g_autofree char *validator = g_strconcat(READ_ROWS, checks, "\n", NULL);
    put("valid.py", validator);
    assert_shrinks("valid.py", shrinking);
}

static const struct shrinking tree = {
    .input = "9/5 6 777 8 9 10 888 12 13/1 2/3 2/2 4/4 5/5 6/6 7/5 8/9 1",
    .fails_if =
        "{777, 888} <= set(rows[1]) and all({rows[1][u - 1], rows[1][v - 1]} != {777, 888} for u, v in "
        "rows[2:])",
    .least = "3/*/? ?/? ?",
};

static const struct shrinking graph = {
    .input = "7 8/0 1 5/1 2 777/2 3 6/3 4 7/4 5 888/5 6 8/6 0 9/2 6 10/3/6 2 0",
    .fails_if = "any((a[2], b[2]) == (777, 888) and len({*a[:2], *b[:2]}) > 2 for a in rows[1:-2] for b in "
                "rows[1:-2])",
    .least = "3 2/* * 777/* * 888/1/0",
};

static const struct shrinking permutations = {
    .input = "3/2/1 2/12/4 1 12 2 9 3 11 7 5 10 8 6/3/1 3 2",
    .fails_if = "any(len(p) > 2 and p[1] < p[2] < p[0] for p in rows[2::2]) or any(len(p) > 9 for p in rows)",
    .least = "1/3/3 1 2",
};

static const struct shrinking matrix = {
    .input = "4 6/0 0 0 0 0 0/0 1 0 1 1 0/0 0 0 0 0 0/0 1 1 0 1 0/3/1 1/2 4/3 4",
    .fails_if =
        "any(sum(rows[a]) == sum(rows[b]) == 3 and rows[a] != rows[b] for a, b in rows[rows[0][0] + 2:])",
    .least = "2 4/? ? ? ?/? ? ? ?/1/1 2",
};

Test(least, a_validators_tree)
{
    assert_shrinks(FIXTURE("tree.cpp"), tree);
}

Test(least, a_validators_graph)
{
    assert_shrinks(FIXTURE("roads.cpp"), graph);
}

Test(least, a_validators_matrix_and_ranges)
{
    assert_shrinks(FIXTURE("matrix.cpp"), matrix);
}

Test(least, a_tree_in_bare_text)
{
    assert_text_shrinks("(n,), values, *edges = rows\nparts = {v: {v} for v in range(1, n + 1)}\n"
                        "for u, v in edges:\n    both = parts[u] | parts[v]\n"
                        "    parts.update({w: both for w in both})\n"
                        "assert len(values) == len(edges) + 1 == len(parts[1]) == n",
                        tree);
}

Test(least, a_graph_in_bare_text)
{
    assert_text_shrinks("(n, m), *edges, (q,), asked = rows\n"
                        "assert len({(u, v) for u, v, w in edges if u != v and max(u, v) < n and w}) == m\n"
                        "assert len(edges) == m and len(asked) == q > 0 and max(asked) < n",
                        graph);
}

Test(least, test_cases_and_permutations_in_bare_text)
{
    assert_text_shrinks(
        "assert len(rows) == 1 + 2 * rows[0][0]\nfor (n,), p in zip(rows[1::2], rows[2::2]):\n"
        "    assert sorted(p) == list(range(1, n + 1))",
        permutations);
}

Test(least, test_cases_of_different_lengths_in_bare_text)
{
    assert_text_shrinks(
        "(t,), *rest = rows\nfor _ in range(t):\n    (n,), (a, b), *rest = rest\n"
        "    (q,), *rest = rest[n - 1:]\n"
        "    assert n > 0 < q and [len(row) for row in rest[:q]] == [3] * q\n    rest = rest[q:]\n"
        "assert not rest",
        (struct shrinking){.input = "3/1/5 6/2/7 8 9/7 8 9/3/5 6/5 777/5 6/1/7 8 9/2/5 6/5 6/1/7 8 9",
                           .fails_if = "any(row[1:] == [777] for row in rows)",
                           .least = "1/1/1 777/1/1 1 1"});
}

Test(least, a_matrix_and_ranges_in_bare_text)
{
    assert_text_shrinks("(n, m), *rest = rows\n(q,), *ranges = rest[n:]\n"
                        "assert all(len(row) == m and max(row) < 2 for row in rest[:n])\n"
                        "assert len(ranges) == q and all(1 <= a <= b <= n for a, b in ranges)",
                        matrix);
}

Test(least, a_square_of_letters_in_bare_text)
{
    assert_text_shrinks("(n,), *grid = rows\nassert [len(word) for word, in grid] == [n] * n",
                        (struct shrinking){.input = "5/aaaaa/aaaxy/aaaaa/aaaaa/aaaaa",
                                           .fails_if = "any('xy' in word for word, in rows[1:])",
                                           .least = "2/*xy*"});
}

Test(least, lines_that_nothing_counts_in_bare_text)
{
    assert_text_shrinks("assert rows[-1] == ['end']",
                        (struct shrinking){.input = "put 5 6/say hello 777 there/put 8/end",
                                           .fails_if = "any(777 in row and 'll' in str(row) for row in rows)",
                                           .least = "*ll 777*/end"});
}
