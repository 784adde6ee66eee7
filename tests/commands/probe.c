/* Validators that are not testlib's. */
#include "tests/support/shell.h"

SHELL_SUITE(probe);

#define READS_ROWS "import sys\nrows = [list(map(int, line.split())) for line in sys.stdin]\n"

static void assert_draft(const char *validator, const char *sample, const char *wanted)
{
    expect(0, "rm -rf p; mkdir p");
    put("p/validator.py", validator);
    put("p/sample-1.in", sample);
    expect(0, "gauntlet init p");
    cr_assert_str_eq(get("p/input.format"), wanted, "the draft is:\n%s", get("p/input.format"));
}

Test(probe, draws_are_varied_and_of_the_largest_size)
{
    expect(0, "mkdir p; cp fixtures/validators/maze.py p/validator.py");
    put("p/sample-1.in", "3 4\nS..#\n.#..\n#..E\n");
    expect(0, "gauntlet gen p --seed 1 --count 40 --out in");
    cr_assert_geq(atoi(expect(0, "cksum in/* | cut -d' ' -f1 | sort -u | wc -l").out), 30);
    cr_assert_str_eq(expect(0, "head -qn1 in/* | sort -u").out, "50 50\n");
}

Test(probe, a_rule_is_kept_only_if_the_validator_insists)
{
    assert_draft(READS_ROWS "(n, k), a, b = rows\n"
                            "assert 1 <= n <= 300 and -7 <= k < 10**12 and len(a) == len(b) == n\n"
                            "assert sorted(a) == list(range(1, n + 1)) and all(0 <= x <= 5000 for x in b)\n",
                 "4 9\n2 1 4 3\n5 6 7 8\n",
                 "n=int(1, 300) int(-7, 999999999999)\npermutation(n)\narray(n, int(0, 5000))\n");
}

Test(probe, edges_get_their_flags)
{
    assert_draft(READS_ROWS "(n, m), *edges = rows\n"
                            "assert 2 <= n <= 40 and 0 <= m <= 200 and len(edges) == m\n"
                            "assert len({(u, v) for u, v, w in edges}) == m\n"
                            "assert all(1 <= u < v <= n and 1 <= w <= 999 for u, v, w in edges)\n",
                 "5 3\n1 2 10\n2 5 7\n1 4 10\n",
                 "n=int(2, 40) m=int(0, 200)\ngraph(n, m, int(1, 999), directed, ordered)\n");
}

Test(probe, a_number_that_only_fits_the_sample_is_no_count)
{
    assert_draft(READS_ROWS "(a, b), (c, d) = rows\nassert all(0 <= x <= 500 for x in (a, b, c, d))\n",
                 "7 1\n3 4\n", "int(0, 500) int(0, 500)\nint(0, 500) int(0, 500)\n");
}

Test(probe, counts_are_used_in_their_order)
{
    assert_draft(READS_ROWS
                 "(n, m), *rest = rows\nassert 1 <= n <= 30 and 1 <= m <= 40 and len(rest) == n + m\n"
                 "assert all(0 <= x <= 9 for x, y in rest[:n]) and all(0 <= x <= 99 for x, y in rest)\n"
                 "assert all(0 <= y <= 500 for x, y in rest)\n",
                 "1 1\n3 4\n5 6\n",
                 "n=int(1, 30) m=int(1, 40)\nrepeat n { int(0, 9) int(0, 500) }\n"
                 "repeat m { int(0, 99) int(0, 500) }\n");
}

Test(probe, words_may_be_picked_from_earlier_ones)
{
    assert_draft(
        "import re, sys\n(n, m), *rows = [line.split() for line in sys.stdin]\nn, m = int(n), int(m)\n"
        "names = [name for name, in rows[:n]]\nassert 1 <= n <= 20 and 1 <= m <= 30 and len(rows) == n + m\n"
        "assert all(re.fullmatch('[a-z]{1,6}', x) for x in names)\n"
        "assert all(a in names and b in names for a, b in rows[n:])\n",
        "4 2\nann\nbert\ncat\ndo\nbert ann\ncat bert\n",
        "n=int(1, 20) m=int(1, 30)\nrepeat n { word1=string(int(1, 6), \"a-z\") }\n"
        "repeat m { pick(word1) pick(word1) }\n");
}

Test(probe, an_initial_is_learnt_though_the_rest_is_not_checked)
{
    assert_draft("word = input()\nassert word[0] in '+-' and 2 <= len(word) <= 9 and not open(0).read()\n",
                 "+ab\n", "join(string(1, \"+\\-\"), string(int(1, 8), \"ab\"))\n");
}

Test(probe, only_a_stated_limit_on_digits_gives_a_big_integer)
{
    assert_draft("assert 1 <= int(input()) < 10**200\n", "12\n", "bigint(1, 10^200 - 1)\n");
    assert_draft("assert 1 <= int(input())\n", "12\n", "int(1, 100)\n");
}

Test(probe, a_bug_past_the_samples_is_found_and_shrunk)
{
    expect(0, "mkdir p");
    put("p/validator.py",
        READS_ROWS "(n,), a = rows\nassert 1 <= n == len(a) <= 60 and all(1 <= x <= 2 for x in a)\n");
    put("p/sample-1.in", "2\n2 1\n");
    put("p/oracle.py", "input()\nprint(sum(map(int, input().split())))\n");
    put("wrong.py", "input()\nprint(sum(map(int, input().split()[:4])))\n");
    const struct run run = expect(1, "gauntlet stress p wrong.py --seed 1 --cases 400 --json");
    assert_field(run, "results.0.input", "5\n1 1 1 1 1\n");
}

Test(probe, a_ctd_file_with_no_tool_says_how_to_get_one)
{
    expect(0, "mkdir p bin; ln -s \"$(command -v gauntlet)\" bin");
    put("p/validator.ctd", "INT(1, 9) NEWLINE\n");
    put("p/sample-1.in", "2\n");
    assert_contains(expect(2, "PATH=$PWD/bin gauntlet validate p p/sample-1.in").err, "pipx install");
}
