/* The folder in which someone is solving, their settings, and what a failure shows them. */
#include "tests/support/shell.h"

SHELL_SUITE(workspace);

static void make_programs(void)
{
    put_script("right.sh", "cat");
    put_script("wrong.sh", "echo 0");
}

Test(workspace, the_current_folder_gives_its_brute_force_and_generator)
{
    make_programs();
    put_script("naive.sh", "cat");
    put_script("gen.sh", "echo $1");
    const struct run run = expect(1, "gauntlet stress wrong.sh --cases 3 --jobs 1 --json");
    cr_assert(g_str_has_prefix(
                  run.err, "note: the problem is this folder: 0 tests; oracle naive.sh; generator gen.sh\n"),
              "%s", run.err);
    expect(1, "%s", field(run, "results.0.replay"));
    assert_field(expect(0, "gauntlet stress naive.sh --cases 3 --jobs 1 --out o --json"), "results.0.verdict",
                 "OK");
}

Test(workspace, a_brute_force_is_not_built_for_samples_that_have_answers)
{
    make_programs();
    put("brute.py", "unfinished (");
    expect(0, "echo 1 | tee 1.in > 1.out; gauntlet test right.sh");
    assert_contains(expect(2, "echo 2 > 2.in; gauntlet test right.sh").err, "brute.py does not compile");
}

Test(workspace, a_generator_that_is_named_is_the_only_one)
{
    make_programs();
    put("input.format", "int(1, 1000)\n");
    put_script("brute.sh", "cat");
    put_script("gen.sh", "exit 1");
    put_script("mine.sh", "echo $(($(echo $1 | cut -c 1-2) + 1))");
    const struct run run =
        expect(0, "gauntlet stress right.sh --generator mine.sh --cases 9 --jobs 1 --json");
    assert_field(run, "results.0.verdict", "AC");
    assert_field(run, "results.0.families", "[\"mine.sh\"]");
}

Test(workspace, options_that_describe_a_problem_still_stand_for_all_of_it)
{
    make_programs();
    put("f.format", "int(1, 9)\n");
    put("metadata.yaml", "unknown: key\n");
    const struct run run =
        expect(0, "gauntlet stress --format f.format --oracle right.sh right.sh --cases 3");
    assert_contains(run.err, "put . before");
}

Test(workspace, a_folder_of_sources_is_a_solution)
{
    expect(0, "mkdir mine p; echo 1 | tee 1.in 1.out p/1.in > p/1.out; touch p/metadata.yaml");
    put("mine/main.py", "import one\n");
    put("mine/one.py", "print(1)\n");
    expect(0, "gauntlet test mine/ && gauntlet test mine 1.in && gauntlet test p mine");
    assert_contains(expect(2, "gauntlet test mine/main.py p").err, "the problem comes first");
}

Test(workspace, a_cargo_package_is_a_solution_and_nothing_is_written_in_it)
{
    require("cargo");
    expect(0, "mkdir -p a/src; echo 1 | tee 1.in > 1.out");
    put("a/Cargo.toml", "[package]\nname = \"a\"\nversion = \"0.1.0\"\n");
    put("a/src/main.rs", "fn main() { println!(\"1\"); }\n");
    expect(0, "gauntlet test a");
    put("a/src/main.rs", "fn main() { oops }\n");
    assert_field(expect(1, "gauntlet test a --json"), "results.0.verdict", "CE");
    cr_assert_str_eq(expect(0, "ls -A a").out, "Cargo.toml\nsrc\n");
}

Test(workspace, other_tools_tests_open_as_they_are)
{
    static const char *const pairs[][2] = {
        {"test/sample-1.in", "test/sample-1.out"},
        {"in_1.txt", "out_1.txt"},
        {"in1.txt", "ans1.txt"},
        {"A_input0.txt", "A_output0.txt"},
        {"01", "01.a"},
        {"A.in1", "A.ans1"},
        {"tests/in/a.txt", "tests/out/a.txt"},
        {"tests/input/input00.txt", "tests/output/output00.txt"},
    };
    make_programs();
    for (size_t i = 0; i < COUNT(pairs); i++) {
        const struct run run =
            expect(0,
                   "mkdir %zu; cd %zu; echo 1 > ../one; touch input.txt output.txt;"
                   "install -Dm644 ../one %s; install -Dm644 ../one %s; gauntlet test ../right.sh --json",
                   i, i, pairs[i][0], pairs[i][1]);
        assert_field(run, "results.0.verdict", "AC");
        assert_field(run, "results.0.cases", "1");
    }
}

Test(workspace, atcoder_tools_gives_its_limit_and_tolerance)
{
    put_script("a.sh", "echo 1000.01");
    put("metadata.json", "\xef\xbb\xbf{\"timeout_ms\": 5000, \"judge\": {\"judge_type\": \"decimal\", "
                         "\"error_type\": \"relative\", \"diff\": 0.001}}");
    const struct run run = expect(0, "touch in_1.txt; echo 1000 > out_1.txt; gauntlet test a.sh --json");
    cr_assert_eq(number(run, "results.0.time_limit"), 5);
    expect(1, "sed -i s/relative/absolute/ metadata.json; gauntlet test a.sh");
    static const char *const edits[][2] = {{"s/$/,/", "not JSON"},
                                           {"s/5000/\"5000\"/", "timeout_ms must be"},
                                           {"s/0.001/null/", "as its diff"},
                                           {"s/decimal/Decimal/", "judge_type must be"},
                                           {"s/absolute/abs/", "error_type must be"}};
    expect(0, "mv metadata.json good");
    for (size_t i = 0; i < COUNT(edits); i++)
        assert_contains(expect(2, "sed '%s' good > metadata.json; gauntlet test a.sh", edits[i][0]).err,
                        edits[i][1]);
}

Test(workspace, cph_gives_a_source_its_own_tests_and_limits)
{
    make_programs();
    expect(0, "mkdir .cph");
    put(".cph/.right.sh_0a.prob", "{\"timeLimit\": 4000, \"tests\": [{\"input\": \"\", \"output\": \"\"},"
                                  "{\"input\": \"5\", \"output\": \"5\"}]}");
    put(".cph/.wrong.sh_0b.prob", "{\"tests\": [{\"input\": \"5\", \"output\": \"6\"}]}");
    const struct run run = expect(0, "gauntlet test right.sh --json");
    assert_field(run, "results.0.cases", "1");
    cr_assert_eq(number(run, "results.0.time_limit"), 4);
    assert_field(expect(1, "gauntlet test wrong.sh --json"), "results.0.expected", "6\n");
    assert_contains(expect(2, "sed -i 's/4000/\"4 s\"/' .cph/.right*; gauntlet test right.sh").err,
                    "timeLimit must be");
}

Test(workspace, problems_that_share_a_folder_keep_their_tests_and_failures_apart)
{
    expect(0, "for t in a1 a2 b1; do echo $t > $t.in; echo ${t%%?} > $t.out; done;"
              "echo 'print(\"a\")' | tee a.py a_slow.py b.py > c.py");
    assert_field(expect(0, "gauntlet test a_slow.py --json"), "results.0.cases", "2");
    assert_contains(expect(1, "gauntlet stress b.py").out, "Saved");
    assert_field(expect(0, "gauntlet test a.py --json"), "results.0.cases", "2");
    assert_contains(expect(2, "gauntlet test c.py").err, "no samples");
}

Test(workspace, solutions_must_use_the_named_files_and_the_oracle_may)
{
    make_programs();
    put_script("files.sh", "cat hay.in > hay.out; echo debug");
    put_script("link.sh", "ln -s hay.in hay.out");
    put("input.format", "int(1, 9)\n");
    put("metadata.yaml", "inputFile: hay.in\n");
    const char *stress = "gauntlet stress --output-file hay.out --cases 3 --jobs 1";
    expect(0, "%s files.sh --oracle right.sh && %s files.sh --oracle files.sh", stress, stress);
    assert_contains(expect(1, "%s right.sh --oracle files.sh", stress).out,
                    "the input is in the file hay.in");
    put_script("stale.sh", "grep -q 7 hay.in || cat hay.in > hay.out");
    assert_contains(expect(1, "echo 1 | tee 1.in > 1.out; echo 7 | tee 2.in > 2.out; gauntlet test stale.sh "
                              "--output-file hay.out")
                        .out,
                    "the output is empty");
    expect(1, "%s link.sh --oracle right.sh", stress);
    expect(2, "%s files.sh --input-file ../x", stress);
    assert_contains(expect(2, "echo 'outputFile: ../x' > metadata.yaml; gauntlet run files.sh").err,
                    "no folder");
}

Test(workspace, the_folder_overrides_the_users_settings_and_options_override_both)
{
    put("a.py", "print('yes' if __debug__ else 'no')\n");
    expect(
        0,
        "touch 1.in; echo NO > 1.out; mkdir -p $XDG_CONFIG_HOME/gauntlet; ln -s $XDG_CONFIG_HOME/gauntlet c");
    put("c/config.yaml", "\xef\xbb\xbfjudge: kattis\r\ntoolchain:\r\n  python: python3 -O\r\n");
    expect(0, "gauntlet test a.py");
    expect(1, "gauntlet test a.py --toolchain python=python3");
    expect(1, "echo 'judge: atcoder' > metadata.yaml; gauntlet test a.py");
    expect(0, "gauntlet test a.py --judge kattis");
    assert_contains(expect(2, "echo 'toolchain: c=sh' > metadata.yaml; gauntlet test a.py").err,
                    "cannot set");
    put("c/config.yaml", "judge: boj\njobs: many\n");
    assert_contains(expect(2, "gauntlet list").err, "config.yaml:2: jobs cannot take");
    put("c/config.yaml", "toolchain:\n\tc: gcc\n  cpp: g++\n");
    assert_contains(expect(2, "gauntlet list").err, "config.yaml:3: indent the keys");
}

Test(workspace, a_folder_cannot_point_rustup_to_a_compiler)
{
    expect(0, "mkdir bin; touch a.rs bin/rustup");
    put_script("bin/rustc", "touch asked");
    put("rust-toolchain.toml", "[toolchain]\npath = \"mine\"\n");
    assert_contains(expect(2, "PATH=$PWD/bin:$PATH gauntlet run a.rs").err, "which a folder may not");
    expect(1, "test -e asked");
}

Test(workspace, the_guesses_of_a_draft_refuse_no_test_and_no_generator)
{
    make_programs();
    put("input.format", "int(1, 9)\ntodo(\"the bounds\")\n");
    expect(0, "echo 100 | tee my.in > my.out; gauntlet test right.sh");
    assert_contains(expect(2, "gauntlet stress right.sh").err, "todo");
    put_script("gen.sh", "echo $1");
    expect(0, "gauntlet stress right.sh --cases 3 --jobs 1");
}

Test(workspace, a_difference_deep_in_one_token_is_in_sight)
{
    put_script("a.sh", "sed 's/é/a/; s/X/x/'");
    const struct run run =
        expect(1, "printf 'X%%0600dé%%0600d\\n' 1 2 | tee 1.in > 1.out; gauntlet test a.sh --ignore-case");
    assert_contains(run.out, "is \"...0000000000000001a000000000000000...\", but");
    assert_contains(run.out, "(line 1, column 602)");
    assert_contains(run.out, "    ...0000000000000000000001é0");
    assert_contains(run.out, "...\n                             ^\n");
}

Test(workspace, each_failure_shows_its_difference_and_a_test_with_no_answer_its_output)
{
    put_script("a.sh", "sed s/150/oops/");
    expect(0,
           "seq 200 | sed 's/^/é /' | tee 1.in > 1.out; seq -s ' ' 999 | tee 2.in > 2.out; echo mine > 3.in");
    const struct run run = expect(1, "gauntlet test a.sh");
    assert_contains(run.out, "(line 150, column 3)");
    assert_contains(run.out, "    149 | é 149\n    150 | é oops\n            ^^^^\n    151 | é 151\n");
    assert_contains(run.out, " 149 oops 151 ");
    assert_contains(run.out, "3.in\n  Output:\n    mine\n");
    assert_field(expect(1, "gauntlet test a.sh --json"), "results.0.line", "150");
    assert_contains(expect(1, "python3 $ROOT/tests/support/terminal.py 'gauntlet test a.sh'").out,
                    "\033[1;31moops");
}
