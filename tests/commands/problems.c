/* Users' own problems. */
#include "tests/support/shell.h"

SHELL_SUITE(problems);

#define READ "n = int(input())\na = list(map(int, input().split()))\n"
#define GENERATOR                                                                                            \
    "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(8, 30)\nprint(n)\n"                    \
    "print(*(random.randint(1, 99) for _ in range(n)))\n"
#define QUICK "--seed 1 --cases 2000 --shrink-seconds 3 --json"

/* With --cases and no --shrink-seconds, shrinking has a budget of steps, and ends alike on any machine. */
#define UNHURRIED "--seed 1 --cases 2000 --json"

static struct run break_example(const char *name, const char *size, const char *options)
{
    const struct run run =
        expect(1, "gauntlet stress examples/%s examples/%s/wrong.* %s", name, name, options);
    assert_field(run, "results.0.verdict", "WA");
    assert_field(run, "results.0.size", size);
    expect(0, "gauntlet validate --strict examples/%s %s", name, field(run, "results.0.saved"));
    expect(0, "gauntlet test examples/%s examples/%s/oracle.py", name, name);
    return run;
}

Test(problems, an_overflow_shrinks_to_its_very_edge)
{
    const struct run run = break_example("ledger", "3", UNHURRIED);
    assert_field(run, "results.0.expected", "2147483648\n");
}

Test(problems, a_wrong_tree_recurrence_shrinks_to_four_vertices)
{
    break_example("orchard", "4", QUICK);
}

Test(problems, a_checker_judges_routes)
{
    const struct run run = break_example("detour", "3", QUICK);
    assert_contains(field(run, "results.0.message"), "the cheapest costs");
    put("other.py", "print(1, 3, 4)\n");
    expect(0, "gauntlet test examples/detour other.py examples/detour/sample-1.in");
}

Test(problems, an_all_negative_array_shrinks_to_one_element)
{
    put("f", "n=int(1, 100000)\narray(n, int(-1000, 1000))\n");
    put("brute.py", READ "print(max(a))\n");
    put("mine.py", READ "print(max(a + [0]))\n");
    const struct run run = expect(1, "gauntlet stress --format f --oracle brute.py mine.py " QUICK);
    assert_field(run, "results.0.input", "1\n-1\n");
    expect(1, "%s", field(run, "results.0.replay"));
}

Test(problems, a_slow_oracle_bounds_the_size_and_says_so)
{
    make_sum_problem();
    put("slow.py", READ "while n > 20: pass\nprint(sum(a))\n");
    const char *command =
        "gauntlet stress sum --oracle slow.py sum/oracle.py --oracle-time-limit 0.3 --cases 400 --seed 1";
    const struct run run = expect(0, "%s", command);
    assert_contains(run.out, "checked only up to size 20");
}

Test(problems, a_broken_part_stops_the_run_and_blames_no_solution)
{
    make_sum_problem();
    put("crash.py", READ "assert n != 2\nprint(sum(a))\n");
    put("gen.py", GENERATOR);
    put("never.py", "raise SystemExit(1)\n");
    put("fails.py", "raise SystemExit(3)\n");
    static const char *const cases[][2] = {
        {"sum --oracle crash.py", "the oracle crash.py failed"},
        {"--oracle sum/oracle.py --generator gen.py --validator never.py", "printed an invalid input"},
        {"sum --checker fails.py", "the checker fails.py failed"},
        {"sum --checker never.py", "rejects the oracle's own answer"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct run run = expect(2, "gauntlet stress %s sum/oracle.py " QUICK, cases[i][0]);
        assert_contains(field(run, "error"), cases[i][1]);
        cr_assert(*field(run, "input"));
        assert_contains(run.err, "Input:");
    }
}

Test(problems, a_format_that_nothing_satisfies_is_reported)
{
    static const char *const formats[] = {"n=int(5, 9)\narray(n, int(1, 4), distinct)\n", "int(2, 1)\n",
                                          "n=int(5, 9)\ngraph(n, 2, connected)\n"};
    put("o.py", "print(1)\n");
    for (size_t i = 0; i < COUNT(formats); i++) {
        put("f", formats[i]);
        const struct run run = expect(2, "gauntlet stress --format f --oracle o.py o.py");
        cr_assert(g_str_has_prefix(run.err, "f:"), "%s", run.err);
        expect(2, "gauntlet gen --format f");
    }
}

Test(problems, a_validator_alone_is_enough_to_shrink)
{
    put("gen.py", GENERATOR);
    put("valid.py", READ "assert 1 <= n == len(a) and min(a) >= 1\n");
    put("brute.py", READ "print(max(a))\n");
    put("mine.py", READ "print(min(max(a), 70))\n");
    const struct run edited = expect(1, "gauntlet stress --generator gen.py --validator valid.py --oracle "
                                        "brute.py mine.py --seed 1 --cases 50 --json");
    assert_field(edited, "results.0.input", "1\n71\n");
    const struct run searched = expect(1, "rm -r gauntlet-out; gauntlet stress --generator gen.py --oracle "
                                          "brute.py mine.py --shrink-seconds 1");
    assert_contains(searched.out, "No edits were made");
}

Test(problems, a_generator_gets_a_seed_and_a_size)
{
    put("sized.py", "import os, sys\nprint(os.environ['GAUNTLET_SIZE'], int(sys.argv[1]) >= 0)\n");
    const struct run run = expect(0, "gauntlet gen --generator sized.py --size 12");
    cr_assert_str_eq(run.out, "12 True\n");
    assert_contains(run.err, "ignore its seed");
}

Test(problems, a_tolerance_accepts_near_answers)
{
    put("f", "int(1, 9)\n");
    put("exact.py", "print(1 / int(input()))\n");
    put("rounded.py", "print('%.4f' % (1 / int(input())))\n");
    expect(
        0,
        "gauntlet stress --format f --oracle exact.py rounded.py --exhaustive --max-size 9 --tolerance 1e-4");
    expect(
        1,
        "gauntlet stress --format f --oracle exact.py rounded.py --exhaustive --max-size 9 --tolerance 1e-6");
}

Test(problems, a_folder_laid_out_as_on_testcase_ac_runs_unchanged)
{
    expect(0, "mkdir -p site/third_party/testlib site/testcase/boj/1");
    put("site/third_party/testlib/testlib.h", "#include <cstdio>\n");
    put("site/testcase/boj/1/validator.cpp",
        "#include \"testlib.h\"\nint main() { int n; return scanf(\"%d\", &n) != 1; }\n");
    put("site/testcase/boj/1/correct_1.py", READ "print(sum(a))\n");
    put("site/testcase/boj/1/generator_a.py", GENERATOR);
    put("site/testcase/boj/1/singlegen_big.py", "print(1)\nprint(123456)\n");
    put("site/testcase/boj/1/metadata.yaml",
        "title: \"합: 1\"\ntimeLimitMs: 500\nmemoryLimitMb: 64\nauthors:\n  a.py: x\n");
    const struct run run =
        expect(0, "gauntlet stress site/testcase/boj/1 site/testcase/boj/1/correct_1.py --cases 20");
    assert_contains(run.out, "합: 1");
    assert_contains(run.out, " cases and 1 stored");
    assert_contains(run.out, "0.5 s and 64 MB");
    put("site/testcase/boj/1/metadata.yaml", "title: x\ntimeLimitMs: [\n");
    const struct run damaged = expect(2, "gauntlet list site/testcase/boj/1");
    assert_contains(damaged.err, "metadata.yaml:");
}

Test(problems, init_replaces_nothing)
{
    expect(0, "mkdir p; echo mine > p/oracle.py");
    expect(2, "gauntlet init p");
    expect(0, "test \"$(ls p)\" = oracle.py && grep -qx mine p/oracle.py");
}

Test(problems, competing_dimensions_each_reach_their_maximum)
{
    static const char *const cases[][3] = {
        {"t=int(1, 100)\nrepeat t {\nn=int(1, 5000)\narray(n, int(1, 9))\n}\ntotal(n, 5000)\n", "head -n 2",
         "1\n5000\n"},
        {"n=int(1, 5000) m=int(1, 5000 / n)\ngrid(n, m, \".#\")\n", "head -n 1", "1 5000\n"},
        {"n=int(2, 1e5) m=int(1, 1000)\ngraph(n, m, connected)\n", "head -n 1", "1001 1000\n"},
        {"n=int(1, 1e5)\narray(n, int(1, 70), distinct)\n", "head -n 1", "70\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put("f", cases[i][0]);
        const struct run run = expect(0, "gauntlet gen --format f --seed 1 | %s", cases[i][1]);
        cr_assert_str_eq(run.out, cases[i][2]);
    }
    put("f", cases[1][0]);
    expect(0, "gauntlet gen --format f --family mixed --seed 1 --count 30 > all; grep -x '5000 1' all && "
              "grep -x '70 71' all");
}

Test(problems, a_failure_that_needs_a_large_input_shrinks_to_its_least_size)
{
    put("f", "n=int(1, 20000) q=int(1, 20000)\narray(n, int(1, 200000))\nrepeat q { int(1, n) }\n");
    const char *source =
        "#include <stdio.h>\nint main(void) { long long n, x, s = 0; scanf(\"%lld %*d\", &n);"
        " while (n--) scanf(\"%lld\", &x), s += x; printf(\"%lld\", (long long)(TYPE)s); }\n";
    put("sum.c", source);
    const struct run run = expect(
        1,
        "sed 's/TYPE/long long/' sum.c > right.c; sed s/TYPE/int/ sum.c > wrong.c;"
        "gauntlet stress --format f --oracle right.c wrong.c --family maximum --cases 100 --seed 1 --json");
    cr_assert(g_str_has_prefix(field(run, "results.0.input"), "10738 1\n"), "%.40s",
              field(run, "results.0.input"));
}

Test(problems, lost_precision_shrinks_to_just_past_2_to_the_53)
{
    put("f", "int(1, 1e18)\n");
    put("exact.py", "print(int(input()))\n");
    put("float.py", "print(int(float(input())))\n");
    const struct run run =
        expect(1, "gauntlet stress --format f --oracle exact.py float.py --family random --size 1e17 " QUICK);
    assert_field(run, "results.0.input", "9007199254740993\n");
}

Test(problems, a_vast_enumeration_is_refused_or_keeps_its_budget)
{
    make_sum_problem();
    expect(2, "gauntlet stress sum sum/oracle.py --exhaustive --size 2");
    const struct run run =
        expect(0, "gauntlet stress sum sum/oracle.py --exhaustive --size 2 --cases 5 --json");
    assert_field(run, "results.0.cases", "5");
    assert_field(run, "results.0.complete", "false");
}

Test(problems, a_validator_that_rejects_everything_is_quoted)
{
    put("f", "int(1, 9)\n");
    put("o.py", "print(1)\n");
    put("v.py", "import nosuch\n");
    const struct run run =
        expect(2, "gauntlet stress --format f --oracle o.py --validator v.py o.py --cases 2");
    assert_contains(run.err, "nosuch");
}
