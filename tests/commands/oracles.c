/* The oracle's range, and when its word is not enough. */
#include "tests/support/shell.h"

SHELL_SUITE(oracles);

#define STRESS                                                                                               \
    "gauntlet stress --format input.format --seed 1 --jobs 1 --oracle-time-limit 0.3 --shrink-seconds 0.1 "  \
    "--json "
#define READ "n = int(input())\na = list(map(int, input().split()))\n"

static void make_sum(int largest)
{
    g_autofree char *format = g_strdup_printf("n=int(1, %d)\narray(n, int(1, 1000))\n", largest);
    put("input.format", format);
    put("right.py", READ "print(sum(a))\n");
    put("wrong.py", READ "print(sum(a[:1]))\n");
}

/* The right solution passes, up to the largest size, and the wrong one is still caught. */
static struct run expect_range(const char *oracle, const char *cause)
{
    const struct run run = expect(1, STRESS "--cases 40 --oracle %s right.py wrong.py", oracle);
    assert_field(run, "results.0.verdict", "AC");
    assert_contains(field(run, "results.0.oracle_range"), cause);
    cr_assert_lt(number(run, "results.0.max_size"), number(run, "results.0.max_size_run"));
    assert_field(run, "results.1.verdict", "WA");

    return run;
}

Test(oracles, one_that_turns_suddenly_fast_is_not_believed)
{
    make_sum(1000);
    put("wraps.py", READ "while n == 30: pass\nprint(sum(a) if n < 30 else 0)\n");
    cr_assert_lt(number(expect_range("wraps.py", "suddenly fast"), "results.0.max_size"), 1000);
}

Test(oracles, a_lone_number_can_turn_it_fast_too)
{
    put("gen.py", "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.choice([3, 12, 31, 40]))\n");
    put("wraps.py", "n = int(input())\nwhile n == 30: pass\nprint(n if n < 30 else 0)\n");
    put("right.py", "print(input())\n");
    const struct run run =
        expect(0, "gauntlet stress --generator gen.py --oracle wraps.py right.py --seed 1 --cases 8 --json");
    assert_contains(field(run, "results.0.oracle_range"), "suddenly fast");
}

Test(oracles, one_that_is_slow_in_another_dimension_is_believed)
{
    put("input.format", "n=int(1, 30) q=int(1, 40)\narray(n, int(1, 9))\narray(q, int(1, 9))\n");
    put("brute.py", "n, q = map(int, input().split())\nwhile n > 11: pass\nprint(n + q)\n");
    put("wrong.py", "n, q = map(int, input().split())\nprint(n + q % 35)\n");
    put("1.in", "2 35\n1 1\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n");
    expect(1, "gauntlet test --format input.format --oracle brute.py wrong.py 1.in");
}

Test(oracles, one_whose_sanitized_build_objects_is_not_believed)
{
    make_sum(40);
    put("array.c", "#include <stdio.h>\nstruct { int a[20], total; } s;\nint main(void)\n{\n    int n;\n    "
                   "scanf(\"%d\", &n);\n"
                   "    for (int i = 0; i < n && i < 21; i++)\n        scanf(\"%d\", &s.a[i]), s.total += "
                   "s.a[i];\n    printf(\"%d\\n\", s.total);\n}\n");
    expect_range("array.c", "array.c:8");
}

Test(oracles, running_out_of_stack_or_array_is_the_end_of_its_range)
{
    make_sum(3000);
    put("deep.py", READ "def go(i): return 0 if i == n else a[i] + go(i + 1)\nprint(go(0))\n");
    expect_range("deep.py", "RecursionError");
    put("short.py", READ "b = [0] * 20\nfor i in range(n): b[i] = a[i]\nprint(sum(b))\n");
    expect_range("short.py", "IndexError");
}

Test(oracles, a_crash_on_a_tiny_input_is_an_error)
{
    make_sum(40);
    put("input.format", "n=int(1, 40)\narray(n, int(1, 9))\n");
    put("buggy.py", READ "print(a[0] + a[1] + sum(a[2:]))\n");
    assert_contains(field(expect(2, STRESS "--cases 20 --oracle buggy.py right.py"), "error"), "IndexError");
}

Test(oracles, its_range_can_be_stated)
{
    make_sum(40);
    put("short.py", READ "print(sum(a[:9]))\n");
    expect_range("short.py --oracle-max-size 9", "size 9");
    put("metadata.yaml", "oracleMaxSize: 9\n");
    expect(0, "gauntlet stress . --oracle short.py right.py --cases 20");
}

Test(oracles, exit_code_43_refuses_an_input_even_past_its_range)
{
    make_sum(100);
    put("even.py", READ "if n % 2 == 0: exit(43)\nprint(sum(a))\n");
    put("odd.py", READ "assert n % 2\nprint(sum(a))\n");
    const struct run run = expect(0, STRESS "--cases 40 --oracle even.py --oracle-max-size 9 odd.py");
    cr_assert_gt(number(run, "results.0.refused"), 0);
    put("2.in", "2\n1 1\n");
    assert_contains(expect(2, "gauntlet test --oracle even.py odd.py 2.in").err, "breaks a promise");
    put("never.py", "exit(43)\n");
    assert_contains(field(expect(2, STRESS "--cases 10 --oracle never.py odd.py"), "error"),
                    "breaks a promise");
}

Test(oracles, one_that_never_prints_or_never_answers_gives_no_verdict)
{
    make_sum(40);
    put("silent.py", "def main(): print(1)\n");
    put("empty.py", "");
    const struct run run = expect(2, STRESS "--cases 10 --oracle silent.py right.py empty.py");
    assert_field(run, "results.0.verdict", "UNDECIDED");
    assert_field(run, "results.1.verdict", "UNDECIDED");
    assert_contains(field(run, "error"), "printed nothing");
    put("endless.py", "while True: pass\n");
    assert_contains(expect(2, "gauntlet stress --format input.format --oracle endless.py --oracle-time-limit "
                              "0.1 right.py --cases 5")
                        .err,
                    "answered no generated input");
}

Test(oracles, an_answer_that_is_sometimes_empty_is_believed)
{
    make_sum(40);
    put("rest.py", READ "print(*a[1:])\n");
    put("zero.py", READ "print(*(a[1:] or [0]))\n");
    assert_field(expect(1, STRESS "--cases 1 --oracle rest.py zero.py"), "results.0.verdict", "WA");
}

Test(oracles, too_few_digits_neither_blame_nor_pass)
{
    put("input.format", "int(1, 1000)\n");
    put("coarse.py", "print('%g' % (int(input()) * 3.14159265358979))\n");
    put("fine.py", "print(int(input()) * 3.14159265358979)\n");
    put("wrong.py", "print(int(input()) * 3.14)\n");
    const struct run run =
        expect(1, STRESS "--cases 30 --tolerance 1e-6 --oracle coarse.py fine.py coarse.py wrong.py");
    assert_contains(field(run, "results.0.message"), "too few digits");
    assert_contains(field(run, "results.1.message"), "too few digits");
    assert_field(run, "results.2.verdict", "WA");
    put("halves.py", "print(int(input()) / 2)\n");
    expect(0, STRESS "--cases 30 --tolerance 1e-9 --oracle halves.py halves.py --out other");
}

Test(oracles, a_dispute_is_saved_and_the_search_goes_on)
{
    make_sum(40);
    put("oracle.py", READ "print(sum(a))\n");
    put("correct_other.py", READ "print(sum(a) if n > 1 else 0)\n");
    put("same.py", READ "print(0 if n == 1 else sum(a))\n");
    const struct run run = expect(2, "gauntlet stress . same.py --cases 2 --seed 1 --json");
    assert_contains(field(run, "results.0.message"), "correct_other.py");
    assert_contains(field(run, "results.0.saved"), "/disputed/");
    cr_assert(g_str_has_prefix(get(field(run, "results.0.saved")), "1\n"));
    put("worse.py", READ "print(0 if n < 3 else sum(a))\n");
    assert_field(
        expect(1,
               "gauntlet stress . worse.py --family random --cases 9 --seed 1 --shrink-seconds 0.1 --json"),
        "results.0.size", "2");
    expect(2, "gauntlet stress . correct_other.py --cases 2 --seed 1 --out other");
}

Test(oracles, suite_takes_no_answer_from_past_the_range)
{
    make_sum(40);
    put("wraps.py", READ "while 20 <= n <= 30: pass\nprint(sum(a) if n < 20 else 0)\n");
    const char *suite = "gauntlet suite --format input.format --oracle wraps.py --oracle-time-limit 0.3 "
                        "wrong.py --cases 10 --shrink-seconds 0.1 --out tests";
    assert_contains(expect(2, "%s", suite).err, "--max-size 16");
    expect(0, "%s --max-size 16 && gauntlet test --format input.format right.py tests", suite);
}

Test(oracles, one_that_is_no_slower_on_a_far_larger_input_is_not_believed)
{
    put("input.format", "int(1, 100)\n");
    put("wraps.py",
        "import time\nn = int(input()) % 32\nwhile n == 30 and time.process_time() < 0.6: pass\nprint(n)\n");
    put("right.py", "print(input())\n");
    put("1.in", "62\n");
    assert_contains(expect(2, "gauntlet test --format input.format --oracle wraps.py right.py 1.in").err,
                    "suddenly fast");
}
