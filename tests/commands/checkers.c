/* Checkers that judge alone, give points, or cannot be right. */
#include "tests/support/shell.h"

SHELL_SUITE(checkers);

#define STRESS                                                                                               \
    "gauntlet stress --format input.format --checker checker.py --seed 1 --jobs 1 --cases 10 --json "
#define FILES "import sys\nn, output, answer = (open(path).read().split() for path in sys.argv[1:])\n"

/* Print two positive numbers whose sum is n. */
static void make_split(void)
{
    put("input.format", "int(2, 100)\n");
    put("right.py", "print(1, int(input()) - 1)\n");
    put("other.py", "print(int(input()) - 1, 1)\n");
    put("wrong.py", "print(1, min(int(input()) - 1, 60))\n");
}

Test(checkers, one_that_needs_no_answer_judges_alone_and_past_the_oracles_range)
{
    make_split();
    put("checker.py", FILES "sys.exit(sum(map(int, output)) != int(n[0]))\n");
    const struct run run = expect(1, STRESS "right.py wrong.py");
    assert_field(run, "results.0.verdict", "AC");
    assert_field(run, "results.1.input", "62\n");
    expect(1, "%s", field(run, "results.1.replay"));
    assert_field(expect(1, STRESS "--oracle other.py --oracle-max-size 9 wrong.py --out other"),
                 "results.0.input", "62\n");
}

Test(checkers, one_that_needs_an_answer_blames_nobody_without)
{
    make_split();
    put("checker.py", FILES "sys.exit(sorted(output) != sorted(answer))\n");
    assert_field(expect(0, STRESS "right.py"), "results.0.verdict", "OK");
    put("checker.py", FILES "sys.exit(undefined)\n");
    assert_contains(field(expect(2, STRESS "right.py"), "error"), "NameError");
}

Test(checkers, one_that_accepts_nonsense_gives_no_verdict)
{
    make_split();
    put("checker.py", FILES "print('AC' if output == answer else 'WA')\n");
    assert_contains(field(expect(2, STRESS "--oracle right.py wrong.py"), "error"),
                    "checker.py accepts nonsense");
    assert_contains(field(expect(2, STRESS "wrong.py"), "error"), "checker.py accepts nonsense");
}

Test(checkers, fewer_points_than_the_answer_earns_are_a_failure)
{
    make_split();
    static const char *const endings[] = {
        "sys.stderr.write('points %d scored' % (100 if is_right else 30))\nsys.exit(7)\n",
        "sys.stderr.write('ok' if is_right else 'partially correct (0) off')\n",
        "n = 50 if is_right else 3\nsys.stderr.write('partially correct (%d)' % n)\nsys.exit(n)\n",
    };
    for (size_t i = 0; i < COUNT(endings); i++) {
        g_autofree char *checker =
            g_strconcat(FILES "is_right = sorted(output) == sorted(answer)\n", endings[i], NULL);
        put("checker.py", checker);
        const struct run run = expect(1, STRESS "--oracle right.py other.py wrong.py --shrink-seconds 0.01");
        assert_field(run, "results.0.verdict", "AC");
        assert_contains(field(run, "results.1.message"), "less than the answer earns");
    }
}

Test(checkers, one_that_fails_on_some_answers_leaves_a_doubt_and_the_search_goes_on)
{
    make_split();
    put("sample.in", "2\n");
    put("checker.py", FILES "if 2 < int(n[0]) < 9: print('one\\ntwo', file=sys.stderr); sys.exit(3)\n"
                            "sys.exit(output != answer)\n");
    const char *stress = "gauntlet stress . --oracle right.py --seed 1 --jobs 1 --cases 40 --json";
    const struct run run = expect(2, "cp right.py same.py; %s same.py", stress);
    assert_field(run, "results.0.verdict", "UNDECIDED");
    assert_contains(field(run, "results.0.message"), "checker.py failed (exit code 3)");
    assert_field(expect(1, "%s wrong.py", stress), "results.0.input", "62\n");
    assert_contains(expect(2, "gauntlet stress . --oracle right.py --seed 1 --cases 40 same.py").out,
                    ":\n    one\n    two\n");
}
