/* Building a set of tests, and writing a package around it. */
#include "tests/support/shell.h"

SHELL_SUITE(suite);

#define QUICK "--seed 1 --cases 80 --jobs 1"

static void put_solution(const char *path, const char *answer)
{
    g_autofree char *source =
        g_strdup_printf("#include <stdio.h>\nint main(void) { int n, x, sum = 0; scanf(\"%%d\", &n);\n"
                        "for (int i = 0; i < n; i++) { scanf(\"%%d\", &x); sum += x; }\n"
                        "printf(\"%%d\\n\", %s); }\n",
                        answer);
    put(path, source);
}

static void make_problem(void)
{
    expect(0, "mkdir p; printf '2\\n1 2\\n' > p/sample_1.in");
    put("p/input.format", "n=int(1, 9)\narray(n, int(1, 3))\n");
    put_solution("p/correct.c", "sum");
    put_solution("p/rejected_three.c", "n == 2 && x == 3 ? 0 : sum");
}

Test(suite, it_holds_the_samples_the_extremes_and_the_least_killer_and_is_repeatable)
{
    make_problem();
    const struct run run = expect(0, "gauntlet suite p " QUICK " --out a --json");
    cr_assert_str_eq(get("a/01.in"), "2\n1 2\n");
    cr_assert_str_eq(get(field(run, "results.0.killed_by.0")), "2\n1 3\n");
    expect(0,
           "head -qn1 a/*.in > sizes; grep -qx 1 sizes && grep -qx 9 sizes && test $(wc -l < sizes) -le 6");
    assert_field(run, "unreached_bounds", "[]");
    expect(0, "gauntlet validate --strict p a && gauntlet test p p/correct.c a && test -s a/kills.dat");
    expect(0, "gauntlet suite p " QUICK " --out b && diff -r -x 'kills.*' a b && test ! -e gauntlet-out");

    const struct run one = expect(0, "gauntlet suite p " QUICK " --out c --max-tests 1");
    cr_assert_str_eq(expect(0, "cat c/*.in").out, "2\n1 3\n");
    assert_contains(one.err, "did not fit");
    assert_contains(one.out, "p/input.format:1:3: the upper bound of n, 9");
}

Test(suite, a_survivor_is_named_and_is_a_finding_only_if_labelled_wrong)
{
    make_problem();
    const struct run right = expect(0, "gauntlet suite p p/correct.c " QUICK " --out a --json");
    assert_field(right, "survivors.0", "p/correct.c");
    const struct run wrong =
        expect(1, "cp p/correct.c p/rejected_three.c; gauntlet suite p " QUICK " --out a");
    assert_contains(wrong.out, "survives, though it is labelled as wrong");
}

Test(suite, with_no_format_the_bounds_are_those_of_a_testlib_validator)
{
    expect(0, "mkdir p; echo 5 > p/sample_1.in; echo 6 > p/additional_1.in");
    put("p/validator.cpp",
        "#include \"testlib.h\"\nint main(int argc, char **argv) { registerValidation(argc, argv);\n"
        "ensure(inf.readInt(1, 9, \"n\") != 1); inf.readEoln(); inf.readEof(); }\n");
    put_script("p/correct.sh", "cat");
    const struct run run = expect(0, "gauntlet suite p " QUICK " --out a --json");
    assert_field(run, "unreached_bounds", "[\"p/validator.cpp: the lower bound of n, 1\"]");
    cr_assert_str_eq(expect(0, "cat a/*.in").out, "5\n2\n9\n");
}

Test(suite, tests_that_are_there_stay)
{
    make_problem();
    expect(0, "mkdir a; echo mine > a/01.in; echo mine > a/02.ans");
    expect(0, "gauntlet suite p " QUICK " --out a; ls a > first; gauntlet suite p " QUICK
              " --out a; ls a | diff - first");
    cr_assert_str_eq(expect(0, "cat a/01.in a/02.ans a/03.in a/03.ans").out, "mine\nmine\n2\n1 2\n3\n");
    expect(2, "gauntlet suite p");
}

Test(suite, a_file_of_the_user_is_never_replaced)
{
    make_problem();
    expect(0, "mkdir a b; echo mine > a/kills.png; cp p/sample_1.in b/01.in; echo 0 > b/01.ans");
    const struct run run = expect(0, "gauntlet suite p " QUICK " --out a");
    assert_contains(run.err, "no plot is drawn");
    cr_assert_str_eq(expect(0, "cat a/kills.*").out, "mine\n");
    assert_contains(expect(2, "gauntlet suite p " QUICK " --out b").err, "b/01.ans");
    cr_assert_str_eq(expect(0, "ls -A b; cat b/01.ans").out, "01.ans\n01.in\n0\n");
}

Test(suite, a_second_run_brings_its_own_files_up_to_date_and_keeps_the_setters_edits)
{
    make_problem();
    const char *suite = "gauntlet suite p w.c " QUICK " --kattis --out k";
    put_solution("w.c", "0");
    expect(0, "%s && echo 'author: me' | tee -a k/problem.yaml > k/problem_statement/problem.en.tex", suite);
    put_solution("w.c", "sum");
    expect(0,
           "%s --compare lines && cmp w.c k/submissions/accepted/w.c && test ! -e k/submissions/wrong_answer",
           suite);
    cr_assert_str_eq(expect(0, "grep -rl 'author: me' k | sort").out,
                     "k/problem.yaml\nk/problem_statement/problem.en.tex\n");
    assert_contains(expect(2, "%s --compare tokens", suite).err, "k/problem.yaml");
    expect(0, "rm k/problem.yaml; %s --compare tokens && test ! -e k/output_validators", suite);
    assert_contains(expect(2, "echo >> k/submissions/accepted/w.c; %s", suite).err, "accepted/w.c");
}

Test(suite, any_title_stays_text_in_the_plot)
{
    require("gnuplot");
    make_problem();
    put("p/metadata.yaml", "title: 'a[b[i]]>0 <b> &x; \"q\"'\n");
    expect(0, "gauntlet suite p " QUICK " --out a");
    const struct run run = expect(0, "python3 -c 'import xml.etree.ElementTree as e; "
                                     "print(*e.parse(\"a/kills.svg\").getroot().itertext())'");
    assert_contains(run.out, "a[b[i]]>0 <b> &x; \"q\"");
}

Test(suite, an_oracle_that_cannot_answer_the_largest_size_gives_no_suite)
{
    make_problem();
    put_solution("slow.c", "({ while (n > 3) __asm__(\"\"); sum; })");
    const struct run run =
        expect(2, "gauntlet suite p --oracle slow.c --oracle-time-limit 0.2 " QUICK " --out a");
    assert_contains(run.err, "no test of the largest size, 9");
    expect(0, "test ! -e a && gauntlet suite p --oracle slow.c --max-size 3 " QUICK " --out a");
}

Test(suite, a_time_out_is_shown_at_the_largest_size)
{
    make_problem();
    put_solution("slow.c", "({ while (n > 7) __asm__(\"\"); sum; })");
    const struct run run =
        expect(0, "gauntlet suite p slow.c --time-limit 0.05 --shrink-seconds 0.01 " QUICK " --out a --json");
    assert_field(run, "results.0.verdict", "TLE");
    cr_assert(g_str_has_prefix(get(field(run, "results.0.killed_by.0")), "9\n"));
}

Test(suite, a_package_carries_its_checker_and_validator_in_the_convention_of_kattis)
{
    make_problem();
    put("p/validator.py", "raise SystemExit(input() == '7')\n");
    put("p/checker.c",
        "#include <stdio.h>\nint main(int count, char **names) { int out = 0, answer = 0;\n"
        "fscanf(fopen(names[2], \"r\"), \"%d\", &out); fscanf(fopen(names[3], \"r\"), \"%d\", &answer);\n"
        "return out < answer; }\n");
    const struct run run = expect(0, "gauntlet suite p " QUICK " --kattis --out k");
    assert_contains(run.out, "the statement");
    expect(0, "ls k/submissions/{accepted/correct.c,wrong_answer/rejected_three.c} k/data/sample/01.ans");
    assert_contains(get("k/problem.yaml"), "validation: custom");
    expect(0, "cd k/input_validators/validator && ./build && test -z \"$(find ../.. -mindepth 1 -type d "
              "-name '.*')\"");
    expect(42, "k/input_validators/validator/run < k/data/sample/01.in");
    expect(43, "echo 7 | k/input_validators/validator/run");
    expect(0, "cp -r k/output_validators/checker c; cd c; ./build; mkdir feedback");
    expect(42, "echo 4 | c/run k/data/sample/01.{in,ans} c/feedback/");
    expect(43, "echo 2 | c/run k/data/sample/01.{in,ans} c/feedback/");
}

Test(suite, a_package_compares_lines_if_the_problem_does)
{
    make_problem();
    expect(0, "gauntlet suite p " QUICK " --kattis --out k");
    const char *check =
        "python3 k/output_validators/compare_lines.py k/data/sample/01.{in,ans} . case_sensitive";
    expect(42, "printf '3 \\n\\n' | %s", check);
    expect(43, "echo ' 3' | %s", check);
}

/* Each command in a block of `sh` must succeed. */
Test(suite, the_commands_of_the_page_for_setters_work)
{
    const struct run run =
        expect(0, "sed -n '/^```sh/,/^```/{/^```/!p}' \"$ROOT/docs/setters.md\" > commands; "
                  "test $(grep -c '^gauntlet' commands) -ge 4 && bash -e commands");
    assert_contains(run.out, "killed by");
    assert_contains(run.out, "2 of 2 submissions get the verdict that they are filed under");
}
