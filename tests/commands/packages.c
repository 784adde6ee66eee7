/* Kattis problem packages. */
#include "tests/support/shell.h"

SHELL_SUITE(packages);

#define RIGHT "print('Sum', sum(map(int, input().split())) / 2)\n"

/* Halves the sum of two numbers. */
static void make_package(const char *settings)
{
    expect(0, "mkdir -p p/data/{sample,secret/big} p/input_validators "
              "p/submissions/{accepted,wrong_answer,run_time_error}; cd p/data;"
              "echo 1 1 > sample/1.in; echo Sum 1.0 > sample/1.ans;"
              "echo 70 1 > secret/big/1.in; echo Sum 35.5 > secret/big/1.ans");
    put("p/problem.yaml", settings);
    put("p/submissions/accepted/right.py", RIGHT);
    put("p/submissions/wrong_answer/one.py", "print('Sum 1.0')\n");
}

static void put_validator(void)
{
    expect(0, "mkdir p/input_validators/bounds");
    put("p/input_validators/bounds/run",
        "#!/bin/sh\nread a b\n[ \"$a\" -le \"${1:-99}\" ] && exit 42\necho too large >&2\nexit 43\n");
}

Test(packages, each_submission_is_held_to_the_verdict_that_it_is_filed_under)
{
    make_package("name: Halves\n");
    put("p/submissions/run_time_error/crash.py", "raise SystemExit(1)\n");
    const struct run run = expect(0, "gauntlet test p");
    assert_contains(run.out, "secret/big/1");
    assert_contains(run.out, "3 of 3 submissions");
    assert_contains(run.err, "the time limit is");

    const struct run misfiled = expect(1, "cd p/submissions; rm run_time_error/*; mv wrong_answer/* "
                                          "run_time_error; gauntlet test .. --json");
    assert_field(misfiled, "results.0.as_filed", "true");
    assert_field(misfiled, "results.1.filed_under", "run_time_error");
    assert_field(misfiled, "results.1.as_filed", "false");
}

Test(packages, limits_and_comparison_come_from_the_package)
{
    make_package("limits:\n  memory: 300\nvalidator_flags: float_tolerance 1e-3\n");
    put("p/.timelimit", "2.5\n");
    put("near.py", "print('SUM', sum(map(int, input().split())) / 2 + 1e-4)\n");
    assert_contains(expect(0, "gauntlet test p near.py").out, "2.5 s and 300 MB");
    put("p/data/secret/testdata.yaml", "output_validator_flags: case_sensitive\n");
    const struct run run = expect(1, "gauntlet test p near.py --json");
    assert_field(run, "results.0.tests.0.verdict", "AC");
    assert_field(run, "results.0.tests.1.verdict", "WA");
}

Test(packages, an_input_validator_accepts_with_42_and_gets_its_groups_arguments)
{
    make_package("name: Halves\n");
    put_validator();
    put("p/input_validators/syntax.viva", "<a b>\n");
    assert_contains(expect(2, "gauntlet validate p p/data").err, "syntax.viva");
    expect(0, "rm p/input_validators/syntax.viva; gauntlet validate p p/data");
    put("p/data/secret/testdata.yaml", "input_validator_flags: 50\n");
    expect(0, "gauntlet validate p p/data/sample");
    assert_contains(expect(1, "gauntlet validate p p/data/secret").err, "too large");
    put("p/input_validators/zero.py", "pass\n");
    assert_contains(expect(1, "gauntlet validate p p/data/sample").err, "exit code 0, and not 42");
}

Test(packages, an_output_validator_has_its_own_arguments_and_exit_codes)
{
    make_package("validation: custom\nvalidator_flags: Sum\n");
    expect(0, "mkdir -p p/output_validators/first_word; echo 9 > p/.timelimit");
    put("p/output_validators/first_word/build", "#!/bin/sh\ncp source run\n");
    put("p/output_validators/first_word/source",
        "#!/bin/sh\nread word rest\n[ -s \"$1\" ] && grep -q Sum \"$2\" || exit 1\n"
        "[ \"$word\" = \"$4\" ] && exit 42\n[ \"$word\" = broken ] && exit 0\n"
        "echo \"no $4\" > \"$3judgemessage.txt\"\nexit 43\n");
    put("any.py", "print('Sum 0')\n");
    put("none.py", "print(0)\n");
    put("broken.py", "print('broken')\n");
    expect(0, "gauntlet test p any.py");
    assert_contains(expect(1, "gauntlet test p none.py").out, "no Sum");
    assert_contains(expect(2, "gauntlet test p broken.py").err, "exit code 0");
}

Test(packages, the_later_versions_have_their_own_files_and_rules)
{
    make_package("problem_format_version: 2025-09\nname:\n  en: Halves\nlimits:\n  time_limit: 7\n"
                 "constants:\n  parts: 2\n");
    put("p/submissions/accepted/right.py", "print('Sum', sum(map(int, input().split())) / {{parts}})\n");
    expect(0, "cd p/data; mkdir invalid_input; echo 100 1 > invalid_input/1.in; echo sum 1.0 > sample/1.out");
    put_validator();
    expect(0, "cd p/submissions/accepted; mkdir both; mv right.py both; echo 'exit(1)' > both/main.py");
    put("p/submissions/submissions.yaml", "wrong_answer/{ one, two }.py:\n  sample:\n    permitted: [AC]\n");
    expect(0, "printf 'accepted/both:\\n  entrypoint: right.py\\n' >> p/submissions/submissions.yaml");
    const struct run run = expect(0, "gauntlet test p --json");
    assert_field(run, "time_limit", "7.0");
    assert_field(run, "results.0.cases", "2");
    cr_assert_str_empty(run.err);

    put("p/submissions/submissions.yaml",
        "wrong_answer/*:\n  message: x\n  secret/big:\n    permitted: [AC]\n");
    const struct run stricter = expect(1, "rm p/submissions/accepted/both/main.py; sed -i "
                                          "s/2025-09/2023-07-draft/ p/problem.yaml; gauntlet test p");
    assert_contains(stricter.out, "WA on secret/big/1, where it may get only AC");
    assert_contains(expect(2, "sed -i '3,$d' p/submissions/submissions.yaml; gauntlet test p").err,
                    "\"message\" is not");
}

Test(packages, what_cannot_be_judged_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"validation: custom interactive\n", "nothing in output_validators"},
        {"problem_format_version: 2025-09\ntype: [pass-fail, multi-pass]\n", "multi-pass problems"},
        {"problem_format_version: 2031-01\n", "problem.yaml:1: the version \"2031-01\""},
        {"validation: custom\n", "nothing in output_validators"},
        {"validator_flags: float_tolerance\n", "must be followed by a number"},
        {"limits:\n  memory: lots\n", "problem.yaml:2: memory"},
        {"limits:\n  memroy: 8\n", "did you mean \"memory\"?"},
        {"validator_flag: case_sensitive\n", "did you mean \"validator_flags\"?"},
        {"time_limit: 1\n", "belongs under \"limits\""},
    };
    make_package("");
    for (size_t i = 0; i < COUNT(cases); i++) {
        put("p/problem.yaml", cases[i][0]);
        assert_contains(expect(2, "gauntlet test p").err, cases[i][1]);
    }
    put("p/problem.yaml", "short-name: A\n");
    assert_contains(expect(2, "mkdir p/static_validator; gauntlet test p").err, "static validator");
    assert_contains(expect(0, "rmdir p/static_validator; gauntlet list p").err, "short-name");
    assert_contains(expect(2, "touch p.kpp; gauntlet test p.kpp").err, "unpack");
}

Test(packages, a_search_starts_from_the_package_and_goes_on_with_a_format)
{
    make_package("name: Halves\n");
    put("p/.timelimit", "9\n");
    put("p/submissions/accepted/right.c",
        "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); "
        "printf(\"Sum %.1f\\n\", (a + b) / 2.0); }\n");
    put_script("mine.sh",
               "read a b; [ $a -gt 3 -a $a -lt 9 ] || echo sum $(((a + b) / 2)).$(((a + b) % 2 * 5))");
    put_script("one.sh", "echo Sum 1.0");
    assert_contains(expect(1, "gauntlet stress p one.sh --cases 1 --jobs 1 --shrink-seconds 0.01").out,
                    "secret/big");
    put("f", "int(1, 12) int(1, 2)\n");
    const struct run run = expect(
        1, "rm -r gauntlet-out; gauntlet stress p mine.sh --format f --cases 60 --jobs 1 --seed 1 --json");
    assert_field(run, "results.0.input", "4 1\n");
    assert_contains(run.err, "do not fit the format");
    cr_assert_str_eq(expect(0, "echo 3 4 | gauntlet solve p").out, "Sum 3.5\n");
}

Test(packages, a_crash_counts_only_where_an_accepted_submission_gets_through)
{
    make_package("name: Halves\n");
    put("p/input_validators/v.py",
        "a, b = map(int, input().split())\nassert 1 <= a <= 70 and b == 1\nexit(42)\n");
    put("p/submissions/accepted/right.py",
        "import sys\nwhile sys.stdin.buffer.peek()[:2] == b'5 ': pass\n" RIGHT);
    put("a.py", "import sys\nassert sys.stdin.buffer.peek()[:2] != b'5 '\n" RIGHT);
    put("5.in", "5 1\n");
    const char *shrink =
        "gauntlet shrink p a.py 5.in --oracle-time-limit 0.2 --toolchain python=python3 --json";
    assert_contains(expect(2, "%s", shrink).out, "so does every accepted submission");
    put("p/submissions/accepted/right.py", RIGHT);
    assert_field(expect(1, "%s", shrink), "results.0.verdict", "RE");
}

#define CRASHES_ON_5 "import sys\nassert sys.stdin.buffer.peek()[:2] != b'5 '\n"

Test(packages, nobody_is_blamed_where_an_accepted_submission_crashes)
{
    make_package("name: Halves\n");
    put("p/input_validators/v.py",
        "a, b = map(int, input().split())\nassert 1 <= a <= 70 and b == 1\nexit(42)\n");
    put("p/input_validators/v.py.old", "exit(43)\n");
    put("p/submissions/accepted/wary.py", CRASHES_ON_5 "# as the statement promises\n" RIGHT);
    put("crash.py", CRASHES_ON_5 RIGHT);
    put("wrong.py", "a, b = map(int, input().split())\nprint('Sum', (a + b) / 2 + (a == 5))\n");
    put("5.in", "5 1\n");
    const char *rest = "5.in --shrink-seconds 0.01 --toolchain python=python3 --json";
    assert_contains(expect(2, "gauntlet shrink p crash.py %s", rest).out, "wary.py crashes too");
    assert_contains(expect(2, "gauntlet shrink p wrong.py %s", rest).out, "wary.py crashes too");

    put("p/submissions/accepted/wary.py", "import a_module_of_another_version\n");
    assert_field(expect(1, "gauntlet shrink p crash.py %s", rest), "results.0.verdict", "RE");
    assert_field(expect(1, "gauntlet shrink p wrong.py %s", rest), "results.0.verdict", "WA");
}

#define BUSY_ON_5(seconds)                                                                                   \
    "import sys, time\nwhile sys.stdin.buffer.peek()[:2] == b'5 ' and time.process_time() < " seconds        \
    ": pass\n"

Test(packages, a_derived_time_limit_rises_where_the_accepted_submissions_are_slow)
{
    make_package("problem_format_version: 2025-09\nlimits:\n  time_resolution: 0.4\n");
    put("p/submissions/accepted/right.py", BUSY_ON_5("0.5") RIGHT);
    put("as_fast.py", BUSY_ON_5("0.7") RIGHT);
    put("slow.py", BUSY_ON_5("99") RIGHT);
    put("f", "int(1, 5) int(1, 1)\n");
    const char *options = "--format f --cases 1 --jobs 1 --family maximum --size 5 --shrink-seconds 0.01 "
                          "--toolchain python=python3 --json";
    assert_field(expect(0, "gauntlet stress p as_fast.py %s", options), "results.0.verdict", "AC");
    assert_field(expect(1, "gauntlet stress p slow.py %s", options), "results.0.verdict", "TLE");
}

Test(packages, with_no_test_the_first_input_is_spelt_from_the_validator)
{
    make_package("name: Halves\n");
    expect(0, "rm -r p/data/*/*");
    put("p/input_validators/v.py", "import sys\na, b = map(int, sys.stdin.read().split(' '))\n"
                                   "assert 20 <= a <= 70 and 300 <= b <= 400\nexit(42)\n");
    const char *stress =
        "gauntlet stress p p/submissions/wrong_answer/one.py --cases 20 --toolchain python=python3";
    assert_contains(expect(1, "%s", stress).out, "20 300");

    put("p/input_validators/v.py", "assert int(input()) <= 70\nexit(42)\n");
    assert_contains(expect(2, "%s", stress).err, "needs a sample");
}

Test(packages, a_derived_time_limit_blames_no_accepted_submission)
{
    make_package("problem_format_version: 2025-09\nlimits:\n  time_resolution: 0.3\n");
    put("p/input_validators/validate.ctd.template", "left over\n");
    put("p/submissions/accepted/slow.py",
        "a, b = map(int, input().split())\nwhile a == 5: pass\nprint('Sum', (a + b) / 2)\n");
    put("f", "int(1, 5) int(1, 1)\n");
    const char *stress = "gauntlet stress p p/submissions/accepted/slow.py --format f --cases 1 --jobs 1 "
                         "--family maximum --size 5 --shrink-seconds 0.01";
    const struct run run = expect(2, "%s", stress);
    assert_contains(run.err, "give --time-limit");
    assert_lacks(run.err, "template");
    assert_contains(expect(1, "%s --time-limit 0.1", stress).out, "TLE");
}

Test(packages, a_submission_that_fills_a_table_is_not_the_oracle_if_another_can_be)
{
    make_package("limits:\n  time_limit: 1\nproblem_format_version: 2025-09\n");
    put("p/submissions/accepted/a.c",
        "#include <stdio.h>\n#include <string.h>\nchar table[64 << 20];\n"
        "int main(void) { memset(table, 1, sizeof table); puts(\"heavy\"); }\n");
    const char *solve = "gauntlet solve p p/data/sample/1.in";
    assert_contains(expect(0, "%s", solve).out, "heavy");
    put("p/submissions/accepted/b.c", "#include <stdio.h>\nint main(void) { puts(\"lean\"); }\n");
    assert_contains(expect(0, "%s", solve).out, "lean");
}

Test(packages, a_draw_on_which_the_validator_does_not_finish_is_refused)
{
    make_package("name: Halves\n");
    put("p/input_validators/v.py", "if input().startswith('5 '): print('x' * 10 ** 8)\nexit(42)\n");
    put("f", "int(1, 70) int(1, 1)\n");
    const char *stress =
        "gauntlet stress p p/submissions/accepted/right.py --format f --size 5 --family random "
        "--seed 1 --toolchain python=python3 --json";
    cr_assert_str_neq(field(expect(0, "%s --cases 30", stress), "results.0.refused"), "0");
    assert_contains(expect(2, "%s --cases 29", stress).err, "does not finish");
}
