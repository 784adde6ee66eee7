/* What a problem's folder says about judging, and what is done with the files in it. */
#include "tests/support/shell.h"

SHELL_SUITE(folders);

static void make_triangle(const char *oracle)
{
    expect(0, "mkdir p; echo 2 > p/sample_1.in");
    put_script(oracle, "printf ' *\\n**\\n'");
    put_script("left.sh", "printf '*\\n**\\n'");
    put_script("padded.sh", "printf ' * \\n** \\n\\n'");
}

Test(folders, a_folder_of_reference_solutions_has_the_comparison_of_testcase_ac)
{
    make_triangle("p/correct.sh");
    const struct run left = expect(1, "gauntlet test p left.sh");
    assert_contains(left.out, "--compare tokens");
    put_script("row.sh", "echo ' * **'");
    expect(0, "gauntlet test p padded.sh row.sh");
    expect(0, "gauntlet test p left.sh --compare tokens");
    expect(1, "gauntlet test p padded.sh --compare exact");
}

Test(folders, spaces_at_the_ends_of_lines_count_against_a_reference_but_not_against_a_sample)
{
    make_triangle("p/correct.sh");
    put_script("wide.sh", "printf ' *  \\n**\\n'");
    expect(1, "gauntlet test p wide.sh");
    expect(0, "p/correct.sh > p/sample_1.out; gauntlet test p wide.sh");
}

Test(folders, the_command_line_outranks_metadata_which_outranks_the_judge)
{
    make_triangle("p/oracle.sh");
    expect(0, "gauntlet test p left.sh");
    expect(1, "gauntlet test p left.sh --judge boj");
    put("p/metadata.yaml", "judge: boj\n");
    expect(1, "gauntlet test p left.sh");
    expect(0, "gauntlet test p left.sh --judge codeforces");
    put("p/metadata.yaml", "judge: codeforces\ncompare: lines\n");
    expect(1, "gauntlet test p left.sh");
    expect(0, "gauntlet test p left.sh --compare tokens");
    assert_contains(expect(2, "gauntlet test p left.sh --compare words").err, "tokens, lines, exact or boj");
    assert_contains(expect(2, "gauntlet test p left.sh --judge katis").err, "\"kattis\"?");
}

static double time_limit_in(const char *folder)
{
    return number(expect(0, "gauntlet test %s one.py --json", folder), "results.0.time_limit");
}

Test(folders, only_a_problem_from_baekjoon_has_its_allowances)
{
    expect(0, "mkdir p; echo 'print(1)' | tee one.py > p/correct.py; echo 1 > p/1.in");
    put("p/metadata.yaml", "timeLimitMs: 3000\n");
    expect(0, "mkdir -p testcase/{boj,koi}; cp -r p testcase/boj/1000; cp -r p testcase/koi/1");
    cr_assert_eq(time_limit_in("testcase/boj/1000"), 11);
    cr_assert_eq(time_limit_in("testcase/koi/1"), 3);
    expect(0, "echo 'externalLink: https://www.acmicpc.net/problem/1000' >> p/metadata.yaml");
    cr_assert_eq(time_limit_in("p"), 11);
    expect(0, "echo 'judge: atcoder' >> p/metadata.yaml");
    cr_assert_eq(time_limit_in("p"), 3);
}

Test(folders, case_and_tolerance_come_from_options_or_metadata)
{
    expect(0, "mkdir p; echo 1 > p/1.in; echo 'YES 0.3333333' > p/1.out");
    put_script("lower.sh", "echo yes 0.3333333");
    put_script("rough.sh", "echo YES 0.33333");
    assert_contains(expect(1, "gauntlet test p lower.sh").out, "--ignore-case");
    assert_contains(expect(1, "gauntlet test p rough.sh").out, "--tolerance");
    expect(0, "gauntlet test p lower.sh --ignore-case && gauntlet test p lower.sh --judge kattis");
    assert_contains(expect(2, "gauntlet test p rough.sh --tolerance 6").err, "a tolerance of 6");

    put("p/metadata.yaml", "\xEF\xBB\xBFignoreCase: true\r\ntolerance: 1e-4\r\n");
    cr_assert_str_empty(expect(0, "gauntlet test p lower.sh rough.sh").err);
    expect(1, "gauntlet test p rough.sh --tolerance 0");
}

Test(folders, an_output_that_is_byte_for_byte_the_answer_passes_in_every_mode)
{
    put_script("odd.sh", "printf '\\357\\273\\277a\\343\\200\\200b\\302\\240\\r\\nc\\td'");
    expect(0, "echo 1 > a.in; ./odd.sh > a.out; for mode in tokens lines exact; do "
              "gauntlet test --oracle odd.sh odd.sh a.in --compare $mode || exit; done");
}

Test(folders, a_special_judge_needs_its_checker)
{
    make_triangle("p/correct.sh");
    put("p/metadata.yaml", "isSpecialJudge: true\n");
    assert_contains(expect(2, "gauntlet test p left.sh").err, "isSpecialJudge");
    put_script("p/checker.sh", "grep -qx '[*][*]' \"$2\"");
    expect(0, "gauntlet test p left.sh");
}

Test(folders, a_checker_beside_reference_solutions_gets_trimmed_outputs)
{
    make_triangle("p/correct.sh");
    put_script("p/checker.sh", "printf ' *\\n**' | cmp -s - \"$2\" && cmp -s \"$2\" \"$3\"");
    expect(0, "gauntlet test p padded.sh");
    expect(1, "gauntlet test p left.sh");
    put_script("whole.sh", "printf ' * \\n** \\n\\n' | cmp -s - \"$2\" || cmp -s \"$2\" \"$3\"");
    put_script("wide.sh", "printf ' *  \\n**'");
    expect(1, "gauntlet test p wide.sh --checker whole.sh");
    expect(0, "gauntlet test p padded.sh --checker whole.sh");
}

Test(folders, codes_choose_the_dialect_of_a_source)
{
    expect(0, "mkdir p; echo 1 > 1.in");
    put("p/correct.c",
        "int printf(const char *, ...);\nint main(void) { printf(\"%ld\\n\", __STDC_VERSION__); }\n");
    put("p/metadata.yaml", "codes:\n  correct.c: c99\n");
    cr_assert_str_eq(expect(0, "gauntlet solve p 1.in").out, "199901\n");
}

Test(folders, the_next_reference_is_used_when_one_cannot_be_built)
{
    expect(0, "mkdir p; echo 1 > 1.in");
    put("p/correct_1.c", "this is no C\n");
    put_script("p/correct_2.sh", "echo 7");
    const struct run run = expect(0, "gauntlet solve p 1.in");
    cr_assert_str_eq(run.out, "7\n");
    assert_contains(run.err, "passing over p/correct_1.c");
}

Test(folders, nobody_is_blamed_while_the_references_disagree)
{
    expect(0, "mkdir p; echo 1 > p/sample_1.in");
    put_script("p/correct_1.sh", "echo 1");
    put_script("p/correct_2.sh", "echo 2");
    put_script("two.sh", "echo 2 # my own");
    put_script("three.sh", "echo 3");
    assert_contains(expect(2, "gauntlet test p two.sh").err, "p/correct_2.sh");
    expect(2, "gauntlet test p three.sh");
    expect(1, "cp p/correct_1.sh p/correct_2.sh; gauntlet test p three.sh");
}

Test(folders, a_reference_solution_may_print_80_megabytes)
{
    expect(0, "mkdir p; echo 1 > p/sample_1.in");
    put_script("p/correct.sh", "head -c 79000000 /dev/zero");
    expect(0, "gauntlet test p p/correct.sh --time-limit 60");
}

Test(folders, a_test_that_would_not_be_run_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"3.txt 3.out", "p/3.out"},
        {"case.txt case.expected", "p/case.expected"},
        {"4.in 4.a", "p/4.a"},
        {"tests/a.in.3", "a.in.3"},
        {"test/input4.txt", "input4.txt"},
        {"tests/5.out", "5.out"},
        {"tests/01", "tests/01"},
    };
    make_triangle("p/oracle.sh");
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect(0, "mkdir -p p/test{,s}; cd p; touch %s", cases[i][0]);
        assert_contains(expect(2, "gauntlet test p left.sh").err, cases[i][1]);
        assert_contains(expect(2, "gauntlet stress p left.sh").err, cases[i][1]);
        expect(0, "gauntlet test p left.sh p/sample_1.in && cd p && rm %s", cases[i][0]);
    }
    expect(0, "mkdir t; touch t/{1.in,1.out,input2.txt}");
    assert_contains(expect(2, "gauntlet test p left.sh t").err, "t/input2.txt");
}

Test(folders, scratch_files_and_notes_are_no_tests)
{
    make_triangle("p/oracle.sh");
    expect(0, "mkdir p/tests; cd p; ./oracle.sh | tee tests/1.ans > tests/2.OUT; "
              "touch README.md input.txt output.txt in1.txt a.out main.out notes2.txt "
              "tests/{1.in,1.out,1.mine,1.in~,2.IN,2.log,gen2.py,README}");
    const struct run run = expect(0, "gauntlet test p left.sh --json");
    assert_field(run, "results.0.cases", "3");
    cr_assert_str_empty(run.err);
}

Test(folders, a_search_begins_with_the_samples_in_the_test_folder)
{
    expect(0, "mkdir -p p/test; cd p; echo 'int(1, 9)' > input.format; echo 2 > test/sample-1.in; echo 4 > "
              "test/sample-1.out");
    put_script("p/oracle.sh", "cat");
    assert_contains(expect(2, "gauntlet stress p p/oracle.sh --cases 3 --jobs 1").err, "sample-1.in");
}

/* In one/A, 500 is doubled. In two/A, a digit is squared. */
static void make_two_problems_of_one_name(void)
{
    expect(0, "mkdir -p one/A two/A");
    put_script("one/A/generator.sh", "echo $((500 + $1 % 2))");
    put_script("one/A/oracle.sh", "read n; echo $((2 * n))");
    put_script("two/A/generator.sh", "echo $((1 + $1 % 9))");
    put_script("two/A/oracle.sh", "read n; echo $((n * n))");
    put_script("zero.sh", "echo 0");
    put_script("digit.sh", "read n; echo $((n % 10 * n))");
}

#define BRIEF "--cases 3 --seed 1 --jobs 1 --shrink-seconds 0.01 --json"

Test(folders, two_problems_of_one_name_keep_their_failures_apart)
{
    make_two_problems_of_one_name();
    const struct run first = expect(1, "gauntlet stress one/A zero.sh " BRIEF);
    cr_assert(g_str_has_prefix(field(first, "results.0.saved"), "gauntlet-out/A/"));
    expect(0, "gauntlet stress two/A digit.sh " BRIEF);
    const struct run second = expect(1, "gauntlet stress two/A zero.sh " BRIEF);
    assert_field(expect(1, "gauntlet test one/A zero.sh --json"), "results.0.cases", "1");
    assert_field(expect(1, "gauntlet test ./two/../two/A/ zero.sh --json"), "results.0.tests.0.file",
                 field(second, "results.0.saved"));
    assert_field(expect(1, "mv one moved; gauntlet test moved/A zero.sh --json"), "results.0.tests.0.file",
                 field(first, "results.0.saved"));
}

Test(folders, a_failure_that_does_not_say_whose_it_is_goes_to_the_problem_that_it_fits)
{
    make_two_problems_of_one_name();
    expect(0, "mkdir -p gauntlet-out/A; cd gauntlet-out/A; echo 500 > 0a1b2c3d.in; echo 1000 > 0a1b2c3d.out");
    assert_contains(expect(1, "gauntlet test one/A zero.sh").out, "gauntlet-out/A/0a1b2c3d.in");
    assert_contains(expect(0, "gauntlet stress two/A digit.sh " BRIEF).err, "may belong to another problem");
    expect(1, "gauntlet stress two/A zero.sh " BRIEF);
    assert_field(expect(1, "gauntlet test one/A zero.sh --json"), "results.0.cases", "1");
}

Test(folders, inputs_with_no_answer_are_run_but_not_checked)
{
    expect(0, "mkdir p; echo 1 > p/1.in");
    put_script("quiet.sh", "true");
    put_script("crash.sh", "exit 3");
    const struct run run = expect(2, "gauntlet test p quiet.sh --json");
    assert_field(run, "results.0.tests.0.verdict", "OK");
    assert_contains(run.err, "is not checked");
    assert_field(expect(1, "gauntlet test p crash.sh --json"), "results.0.verdict", "RE");
    assert_contains(expect(2, "gauntlet solve p p/1.in").err, "no oracle");
}

Test(folders, a_generator_gets_its_arguments_and_then_the_seed)
{
    expect(0, "mkdir 'my files'");
    put_script("my files/gen.sh", "echo \"$#|$1|$2|$3\"; [ \"$4\" -ge 0 ]");
    const struct run run = expect(0, "gauntlet gen --generator \"my files/gen.sh -n 5 'a \\$b'\"");
    cr_assert_str_eq(run.out, "4|-n|5|a $b\n");
    assert_contains(expect(2, "gauntlet gen --generator 'none.py -n 5'").err, "none.py: No such file");
}

Test(folders, the_seed_is_no_value_for_the_last_flag_of_a_testlib_generator)
{
    put("gen.c", "#include <stdio.h>\n#define registerGen(count, words) opt(count, words)\n"
                 "static void opt(int count, char **words) { printf(\"%s %s\\n\", words[count - 2], "
                 "words[count - 1]); }\n"
                 "int main(int count, char **words) { registerGen(count, words); }\n");
    static const char *const cases[][2] = {
        {"-n 3 -sorted", "-sorted=true "}, {"-n30", "-n=30 "}, {"-n -3", "-3 "}, {"--seed", "--seed "}};
    for (size_t i = 0; i < COUNT(cases); i++)
        cr_assert(
            g_str_has_prefix(expect(0, "gauntlet gen --generator 'gen.c %s'", cases[i][0]).out, cases[i][1]),
            "%s", cases[i][0]);
}

Test(folders, several_solutions_get_a_table_of_the_tests_that_the_folder_holds)
{
    expect(0, "mkdir -p p/tests; cd p; echo 1 > 1.in; echo 2 > tests/2.in; echo 4 > tests/2.ans");
    put_script("p/oracle.sh", "read n; echo $((n * n))");
    put_script("same.sh", "cat");
    const struct run run = expect(1, "gauntlet test p p/oracle.sh same.sh");
    assert_contains(run.out, "                p/oracle.sh  same.sh\n"
                             "  p/1.in        AC           AC\n"
                             "  p/tests/2.in  AC           WA\n");
    const struct run json = expect(1, "gauntlet test p p/oracle.sh same.sh p/tests --json");
    assert_field(json, "results.0.verdict", "AC");
    assert_field(json, "results.1.tests.0.verdict", "WA");
}
