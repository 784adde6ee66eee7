/* Interactive problems: the order of blame, the pipes, and each command. */
#include "tests/support/shell.h"

SHELL_SUITE(interactive);

#define TEST "gauntlet test --interactor judge.sh a.sh 7.in --json "
#define STRESS "gauntlet stress --format input.format --interactor judge.sh --seed 1 --jobs 1 --json "

/* The interactor says a number, and the solution must say it back. */
#define ECHO_JUDGE "read n < \"$1\"; echo $n; read reply; "
#define VERDICT "[ \"$reply\" = $n ] || { echo \"$reply is not $n\" >&2; exit 1; }"

static struct run converse(int code, const char *interactor, const char *solution, const char *options)
{
    put("7.in", "7\n");
    put_script("judge.sh", interactor);
    put_script("a.sh", solution);
    return expect(code, TEST "%s", options);
}

static void expect_blame(const char *verdict, const char *interactor, const char *solution)
{
    const int code = g_str_equal(verdict, "AC") ? 0 : 1;
    assert_field(converse(code, interactor, solution, "--time-limit 0.2"), "results.0.verdict", verdict);
}

Test(interactive, a_rejection_comes_first_even_if_the_interactor_is_slow)
{
    expect_blame("WA", ECHO_JUDGE "sleep 0.2; " VERDICT, "echo 8; exit 3");
    expect_blame("WA", ECHO_JUDGE VERDICT, "echo 8; while :; do :; done");
}

Test(interactive, a_crash_comes_before_the_rejection_that_it_causes)
{
    expect_blame("RE", ECHO_JUDGE VERDICT, "exec >&-; sleep 0.1; exit 3");
    expect_blame("RE", ECHO_JUDGE VERDICT, "echo 7; exit 3");
    expect_blame("WA", ECHO_JUDGE VERDICT, "exit 0");
}

Test(interactive, a_broken_interactor_blames_nobody)
{
    const struct run run = converse(2, ECHO_JUDGE "echo no data >&2; exit 3", "echo 8; exit 1", "");
    assert_contains(field(run, "error"), "the interactor judge.sh failed (exit code 3): no data");
    put("judge.py", "print(7, flush=True)\nundefined\n");
    assert_contains(expect(2, "gauntlet test --interactor judge.py a.sh 7.in").err, "NameError");
}

Test(interactive, both_waiting_is_named_long_before_the_limit)
{
    put("7.in", "7\n");
    put_script("judge.sh", ECHO_JUDGE "echo more; " VERDICT);
    put("a.py", "import sys\nprint(sys.stdin.readline())\nsys.stdin.readline()\n");
    const struct run run = expect(1, "gauntlet run --interactor judge.sh a.py 7.in --time-limit 3000 --json");
    assert_field(run, "verdict", "TLE");
    assert_contains(field(run, "message"), "did not flush");
}

Test(interactive, only_the_solutions_own_time_counts)
{
    const struct run run =
        converse(0, "sleep 1.4; " ECHO_JUDGE VERDICT, "read n; echo $n", "--time-limit 0.1");
    assert_field(run, "results.0.verdict", "AC");
    assert_contains(
        field(converse(1, ECHO_JUDGE VERDICT, "sleep 99", "--time-limit 0.1"), "results.0.message"),
        "is it asleep");
}

Test(interactive, neither_side_suffers_for_writing_to_one_that_has_ended)
{
    expect_blame("AC", "sleep 0.1; head -c 3000000 /dev/zero || exit 3", "exit 0");
    expect_blame("AC", "exit 0", "sleep 0.1; head -c 3000000 /dev/zero");
}

Test(interactive, both_may_write_more_than_a_pipe_holds_before_they_read)
{
    const char *both = "head -c 3000000 /dev/zero; [ $(head -c 3000000 | wc -c) = 3000000 ]";
    assert_field(converse(0, both, both, ""), "results.0.verdict", "AC");
}

Test(interactive, the_solution_cannot_read_the_hidden_input)
{
    const char *interactor = "echo $PWD/$1 $OLDPWD; read reply; [ \"$reply\" = refused ]";
    put_script("a.sh", "");
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *solution =
        g_strdup_printf("read path rest; cat $path || cat %s/7.in || echo refused", folder);
    converse(0, interactor, solution, "");
    converse(1, interactor, solution, "--no-confine");
}

Test(interactive, the_examples_bug_is_shrunk_and_saved_with_its_conversation)
{
    put("found.in", "520 2\n");
    const struct run run =
        expect(1, "gauntlet shrink examples/bisect examples/bisect/wrong.py found.in --json");
    assert_field(run, "results.0.input", "514 1\n");
    assert_contains(field(run, "results.0.message"), "more than 10 questions");
    const char *transcript = get(field(run, "results.0.saved_conversation"));
    assert_field(run, "results.0.conversation", transcript);
    cr_assert(g_str_has_prefix(transcript, "<514\n>? 258\n<bad\n") && g_str_has_suffix(transcript, ">? 1\n"),
              "%s", transcript);
    assert_contains(expect(1, "%s", field(run, "results.0.replay")).out,
                    "interactor: 514\n      solution: ? 258\n");
}

Test(interactive, run_shows_the_conversation)
{
    const struct run run = expect(0, "echo 2 1 | gauntlet run examples/bisect examples/bisect/right.py");
    cr_assert_str_eq(run.out, "interactor: 2\n  solution: ? 1\ninteractor: bad\n  solution: ! 1\n");
    assert_contains(run.err, "AC");
    assert_contains(expect(2, "gauntlet solve examples/bisect examples/bisect/sample-1.in").err,
                    "is interactive");
}

static void make_echo_problem(void)
{
    put("input.format", "n=int(1, 9)\n");
    put_script("judge.sh", ECHO_JUDGE VERDICT);
    put_script("right.sh", "read n; echo $n");
    put_script("wrong.sh", "read n; echo $((n % 5))");
}

Test(interactive, a_search_needs_no_oracle_and_bench_compares_no_transcripts)
{
    make_echo_problem();
    put_script("spaced.sh", "read n; echo \" $n\"; echo done");
    const struct run run = expect(1, STRESS "--cases 20 right.sh spaced.sh wrong.sh");
    assert_field(run, "results.0.verdict", "AC");
    assert_field(run, "results.1.verdict", "AC");
    assert_field(run, "results.2.input", "5\n");
    const char *bench = "gauntlet bench --format input.format --interactor judge.sh --size 9 --family random "
                        "--seconds 0.01 right.sh";
    assert_lacks(expect(0, "%s spaced.sh 2>&1", bench).out, "checked");
}

Test(interactive, nobody_is_blamed_where_a_right_solution_fails_too)
{
    make_echo_problem();
    const struct run run = expect(2, STRESS "--cases 20 --oracle wrong.sh wrong.sh");
    assert_field(run, "results.0.verdict", "UNDECIDED");
    assert_contains(field(run, "results.0.message"), "the input may be invalid");
}

Test(interactive, a_checker_judges_what_the_interactor_reports)
{
    make_echo_problem();
    put_script("judge.sh", ECHO_JUDGE "echo $reply > \"$2\"");
    put_script("alone.sh", "cmp -s \"$1\" \"$2\"");
    put_script("same.sh", "cmp -s \"$2\" \"$3\"");
    assert_field(expect(1, STRESS "--cases 20 --checker alone.sh wrong.sh"), "results.0.conversation",
                 "<5\n>0\n");
    assert_field(expect(0, STRESS "--cases 20 --checker same.sh wrong.sh"), "results.0.verdict", "OK");
    assert_field(expect(1, STRESS "--cases 20 --checker same.sh --oracle right.sh wrong.sh"),
                 "results.0.input", "5\n");
}

Test(interactive, java_talks_from_a_warm_start)
{
    require("javac");
    make_echo_problem();
    put("Main.java", "public class Main { public static void main(String[] a) {\n"
                     "System.out.println(new java.util.Scanner(System.in).nextInt() % 5); } }\n");
    assert_field(expect(1, STRESS "--cases 20 Main.java"), "results.0.conversation", "<5\n>0\n");
}

Test(interactive, suite_writes_a_package_that_opens_again)
{
    expect(0, "mkdir p; echo 'n=int(1, 9)' > p/input.format; echo 2 > p/sample.in");
    put("p/interactor.c", "#include <stdio.h>\nint main(int c, char **v) { int n, reply; fscanf(fopen(v[1], "
                          "\"r\"), \"%d\", &n);\n"
                          "printf(\"%d\\n\", n); fflush(stdout); if (scanf(\"%d\", &reply) != 1) return 2;\n"
                          "fprintf(fopen(v[2], \"w\"), \"%d\\n\", reply); }\n");
    put("p/checker.c", "#include <stdio.h>\nint main(int c, char **v) { return getc(fopen(v[2], \"r\")) != "
                       "getc(fopen(v[3], \"r\")); }\n");
    put("p/oracle.c", "#include <stdio.h>\nint main(void) { putchar(getchar()); }\n");
    put("p/rejected.c", "#include <stdio.h>\nint main(void) { putchar(getchar() & ~8); }\n");
    expect(0, "gauntlet suite p --kattis --out package --cases 20 --seed 1 --jobs 1");
    assert_contains(get("package/problem.yaml"), "validation: custom interactive\n");
    cr_assert_str_eq(get("package/data/sample/01.interaction"), "<2\n>2\n");
    const struct run run = expect(0, "gauntlet test package");
    assert_contains(run.out, "2 of 2 submissions");
    assert_contains(run.out, "WA   wrong_answer/rejected.c");
}

Test(interactive, a_written_package_blames_nobody_for_its_interactors_exception)
{
    expect(0, "mkdir p; echo 'n=int(1, 9)' > p/input.format; echo 2 > p/sample.in");
    put("p/interactor.py", "print(1, flush=True)\nif input() != '1':\n    undefined\n");
    put("p/oracle.py", "print(input())\n");
    expect(0, "gauntlet suite p --kattis --out package --cases 4 --seed 1 --jobs 1");
    put_script("other.sh", "read n; echo 2");
    assert_contains(expect(2, "gauntlet test package other.sh").err, "NameError");
    put_script("crashes.sh", "exit 3");
    assert_field(expect(1, "gauntlet test package crashes.sh --json"), "results.0.verdict", "RE");
}
