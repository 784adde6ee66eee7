/* Inputs past the oracle's reach, and what a pass says of itself. */
#include "harness/base/base.h"
#include "tests/support/shell.h"

SHELL_SUITE(large);

/* The sum of up to 200,000 numbers. The oracle never answers for more than 64 of them. */
static void make_problem(void)
{
    put("input.format", "n=int(1, 2e5)\narray(n, int(1, 2e4))\n");
    put("brute.py", "n = int(input())\nassert n <= 64\nprint(sum(map(int, input().split())))\n");
}

static void put_solution(const char *path, const char *total_type, const char *each)
{
    g_autofree char *source = g_strdup_printf("#include <stdio.h>\n#include <stdlib.h>\nint main(void)\n{\n"
                                              "    int n, a;\n    %s total = 0;\n    scanf(\"%%d\", &n);\n"
                                              "    for (int i = 0; i < n; i++) {\n        scanf(\"%%d\", "
                                              "&a);\n        total += a;\n        %s\n    }\n"
                                              "    printf(\"%%lld\\n\", (long long)total);\n}\n",
                                              total_type, each);
    put(path, source);
}

#define BRUTE "--format input.format --oracle brute.py --seed 1 --jobs 1"

Test(large, a_few_cases_still_reach_the_largest_size_and_the_pass_says_what_was_checked)
{
    make_problem();
    put_solution("right.c", "long long", "");
    const struct run run = expect(0, "gauntlet stress " BRUTE " right.c --cases 40 --json");
    assert_field(run, "results.0.verdict", "AC");
    assert_field(run, "results.0.max_size_run", "200000");
    cr_assert_leq(number(run, "results.0.max_size"), 64);
    cr_assert_geq(number(run, "results.0.unanswered"), 1);
    assert_contains(field(run, "results.0.left_out"), "\"");
    assert_lacks(run.out, "sanitizer");
    const struct run shown = expect(0, "gauntlet stress " BRUTE " right.c --cases 10");
    assert_contains(shown.out, "Answers were checked only up to size ");
    assert_contains(shown.out, "; it ran up to size 200,000, in ");
    expect(0, "test $(grep -A 9 ^AC <<'END' | wc -l\n%sEND\n) = 3", shown.out);
    assert_contains(shown.out, " families need more --cases to reach the largest size.");
    assert_contains(shown.err, " cases, which proves little; give it more --cases");
}

Test(large, a_few_cases_have_answers_checked_at_a_middle_size_too)
{
    make_problem();
    put_solution("short.c", "long long", "if (i == 19) break;");
    const struct run run =
        expect(1, "gauntlet stress " BRUTE " short.c --cases 30 --shrink-seconds 0.01 --json");
    cr_assert(range_holds((struct range){21, 64}, (int64_t)number(run, "results.0.original_size")));
}

Test(large, a_crash_past_the_oracles_reach_is_shrunk_and_saved)
{
    make_problem();
    put_solution("crash.c", "long long", "if (i == 1000) abort();");
    const struct run run = expect(1, "gauntlet stress " BRUTE " crash.c --cases 10 --json");
    assert_field(run, "results.0.verdict", "RE");
    assert_field(run, "results.0.original_size", "200000");
    assert_field(run, "results.0.size", "1001");
    expect(1, "%s", field(run, "results.0.replay"));
}

Test(large, a_pass_with_no_oracle_is_ok_and_not_ac)
{
    make_problem();
    put("silent.py", "input()\n");
    const struct run run = expect(0, "gauntlet stress --format input.format silent.py --cases 30 --json");
    assert_field(run, "results.0.verdict", "OK");
    assert_field(run, "results.0.max_size_run", "200000");
    assert_lacks(run.out, "\"max_size\"");
    const struct run shown = expect(0, "gauntlet stress --format input.format silent.py --cases 10");
    assert_contains(shown.out, "OK silent.py");
    assert_contains(shown.out, "No answers were checked");
    put("crash.py", "assert int(input()) < 3\n");
    const struct run shrunk = expect(1, "echo 5 9 8 7 6 5 | sed 's/ /\\n/' > a.in; gauntlet shrink --format "
                                        "input.format crash.py a.in --json");
    assert_field(shrunk, "results.0.input", "3\n1 1 1\n");
}

Test(large, a_time_out_is_explained_and_gen_makes_its_input)
{
    make_problem();
    put_solution("slow.c", "long long", "for (volatile int j = 0; j < i; j++) continue;");
    const struct run run =
        expect(1, "gauntlet stress --format input.format slow.c --time-limit 0.2 --cases 10 --seed 1 --json");
    assert_field(run, "results.0.verdict", "TLE");
    assert_field(run, "results.0.growth.family", "random");
    assert_contains(field(run, "results.0.message"), "the time grows as n^");
    expect(0, "%s | cmp - %s", field(run, "results.0.gen"), field(run, "results.0.saved"));
}

Test(large, a_case_near_the_time_limit_is_a_warning)
{
    put("input.format", "int(1, 1)\n");
    put("near.c", "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC * 0.81); }\n");
    const struct run run = expect(
        0, "echo 1 > a.in; : > a.out; gauntlet test --format input.format near.c a.in --time-limit 1 --json");
    assert_contains(field(run, "warnings"), "of the time limit on its slowest case");
    cr_assert_gt(number(run, "results.0.time_limit_share"), 0.8);
}

Test(large, a_failure_is_shown_and_saved_though_the_oracle_breaks_later)
{
    put("input.format", "n=int(1, 50)\narray(n, int(1, 9))\n");
    put("oracle.py", "n = int(input())\nassert n < 5\nprint(n)\n");
    put("wrong.py", "print(1)\n");
    put("right.py", "print(input())\n");
    const struct run run = expect(
        2, "gauntlet stress --format input.format --oracle oracle.py wrong.py right.py --cases 500 --json");
    assert_contains(field(run, "error"), "the oracle oracle.py failed");
    assert_field(run, "results.0.verdict", "WA");
    cr_assert_str_eq(get(field(run, "results.0.saved")), "2\n1 1\n");
    cr_assert_eq(json_array_size(json_object_get(run.json, "results")), 1);
}

Test(large, the_first_failing_input_is_on_disk_before_shrinking_begins)
{
    put("input.format", "n=int(3, 50)\narray(n, int(1, 1000))\n");
    put("spy.py",
        "import glob, os\nlog = os.environ['LOG']\n"
        "open(log, 'a').write('%d\\n' % len(glob.glob(log + '-out/*/*.in')))\nraise SystemExit(3)\n");
    expect(1, "LOG=$PWD/log gauntlet stress --format input.format spy.py --cases 10 --seed 1 --jobs 1 --out "
              "log-out --no-confine");
    /* The search's run and its confirmation see no file, and every run of the shrinker sees one. */
    cr_assert_str_eq(expect(0, "head -n 2 log; tail -n +3 log | uniq").out, "0\n0\n1\n");
    expect(0, "test $(ls log-out/*/*.in | wc -l) = 1");
}

Test(large, a_pass_mentions_stored_inputs_that_are_larger_than_the_generated_ones)
{
    expect(0, "mkdir p");
    put("p/generator.py", "import sys\nprint(sys.argv[1][-1])\n");
    put("p/oracle.py", "print(1)\n");
    put("p/sample-1.in", "1 2 3 4 5\n");
    put("p/sample-1.out", "1\n");
    const struct run run = expect(0, "gauntlet stress p p/oracle.py --cases 3 --jobs 1");
    assert_contains(run.out, "checked, up to 2 bytes");
    assert_contains(run.out, "The stored inputs are larger, up to 10 bytes.");
}
