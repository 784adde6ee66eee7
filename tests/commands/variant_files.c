/* Variants from outside the source tree, and sources that are given a toolchain of their own. */
#include "tests/support/shell.h"

SHELL_SUITE(variant_files);

#define BRIEF "--family random --size 4 --seconds 0.05 --jobs 1 --json"
#define FEW "--seed 1 --cases 60 --max-size 6 --jobs 1 --json"

/* A right candy variant, but for `mischief`, which runs at the start of each call. */
static void put_variant(const char *path, const char *mischief, const char *members)
{
    expect(0, "sed s/VARIANT/right/ \"$ROOT/solvers/candy/local.c\" > right.h");
    g_autofree char *source = g_strdup_printf("#include \"right.h\"\n"
                                              "#include <stdio.h>\n"
                                              "#include <stdlib.h>\n"
                                              "static int mine(const struct board *board) {\n"
                                              "    %s;\n"
                                              "    return right.solve(board);\n"
                                              "}\n"
                                              "const struct candy_variant VARIANT = {.solve = mine, %s};\n",
                                              mischief, members);
    put(path, source);
}

Test(variant_files, a_copy_of_a_built_in_is_timed_as_a_call_with_the_same_flags)
{
    const struct run run = expect(
        0, "cp \"$ROOT/solvers/baseball/bitset.c\" mine.c; gauntlet bench baseball bitset mine.c " BRIEF);
    assert_field(run, "benchmarks.1.solution", "mine.c");
    assert_field(run, "benchmarks.1.mode", "call");
    assert_field(run, "checked.1.verdict", "AC");
    assert_contains(field(run, "context.toolchains.0.command"), field(run, "context.flags"));
}

Test(variant_files, beside_a_program_it_is_a_process)
{
    put_variant("it's mine.c", "", "");
    const struct run run = expect(0, "gauntlet bench candy it*.c examples/candy/right.py " BRIEF);
    assert_field(run, "benchmarks.0.solution", "it's mine.c");
    assert_field(run, "benchmarks.0.mode", "process");
    cr_assert_str_eq(expect(0, "echo 3 CCP CCP PPC | xargs -n1 | gauntlet solve candy --variant it*.c").out,
                     "3\n");
}

Test(variant_files, a_wrong_answer_is_shrunk_and_replayed_and_an_edit_is_seen)
{
    put_variant("mine.c", "if (board->size >= 5) return 0", "");
    const struct run run = expect(1, "gauntlet stress candy mine.c " FEW);
    assert_field(run, "results.0.verdict", "WA");
    cr_assert(g_str_has_prefix(field(run, "results.0.input"), "5\n"));
    expect(1, "%s", field(run, "results.0.replay"));
    put_variant("mine.c", "", "");
    expect(0, "%s", field(run, "results.0.replay"));
}

Test(variant_files, a_crash_an_exit_or_a_hang_is_a_verdict_that_spares_the_others)
{
    static const struct {
        const char *mischief, *members, *verdict;
        double seconds;
    } cases[] = {
        {.mischief = "*(volatile int *)0 = 1", .members = "", .verdict = "RE", .seconds = 5},
        {.mischief = "exit(3)", .members = "", .verdict = "RE", .seconds = 5},
        {.mischief = "", .members = ".setup = abort", .verdict = "RE", .seconds = 5},
        {.mischief = "for (;;)", .members = "", .verdict = "TLE", .seconds = 0.05},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put_variant("mine.c", cases[i].mischief, cases[i].members);
        const struct run run =
            expect(1, "gauntlet stress candy mine.c local --time-limit %g --shrink-seconds 0.01 " FEW,
                   cases[i].seconds);
        assert_field(run, "results.0.verdict", cases[i].verdict);
        assert_field(run, "results.1.verdict", "AC");
    }
}

Test(variant_files, a_crash_during_the_timing_is_a_verdict_too)
{
    /* Only the timing goes from one address to another, through its pool. */
    put_variant("mine.c",
                "static const struct board *last; static long moves; moves += board != last; last = board;"
                "if (moves > 100) abort()",
                "");
    const struct run run = expect(1, "gauntlet bench candy mine.c local " BRIEF);
    assert_field(run, "failed.0.verdict", "RE");
    assert_contains(field(run, "failed.0.message"), "called over and over");
    assert_field(run, "benchmarks.0.solution", "local");
    assert_field(run, "benchmarks.0.comparison", "baseline");
}

Test(variant_files, what_it_prints_does_not_reach_the_results)
{
    put_variant("mine.c", "puts(\"debugging\"); fflush(stdout)", "");
    const struct run run = expect(0, "gauntlet stress candy mine.c " FEW);
    assert_field(run, "results.0.verdict", "AC");
    cr_assert_str_eq(
        expect(0, "gauntlet gen candy --size 3 --seed 1 | gauntlet solve candy --variant mine.c").err,
        "debugging\n");
}

Test(variant_files, one_that_does_not_compile_gets_ce)
{
    put_variant("mine.c", "int nowhere(void); nowhere()", "");
    const struct run run = expect(1, "gauntlet bench candy mine.c local " BRIEF);
    assert_field(run, "failed.0.verdict", "CE");
    assert_contains(run.out, "nowhere");
    assert_field(run, "benchmarks.0.mode", "call");
}

Test(variant_files, one_that_needs_a_missing_feature_is_skipped)
{
    put_variant("mine.c", "abort()", ".needs = CPU_AVX2");
    const struct run run = expect(0, "GAUNTLET_CPU_MASK=avx2 gauntlet stress candy mine.c local " FEW);
    assert_field(run, "skipped.0.solution", "mine.c");
}

Test(variant_files, one_for_another_problem_is_refused)
{
    put_variant("mine.c", "", "");
    assert_contains(expect(2, "gauntlet stress baseball mine.c").err,
                    "variant for the built-in problem candy");
}

Test(variant_files, a_program_that_only_mentions_the_word_stays_a_program)
{
    put("one.c", "// from: const struct candy_variant VARIANT = {0};\n#define VARIANT 2\n"
                 "int puts(const char *); int main(void) { puts(\"0\"); }\n");
    const struct run run = expect(1, "gauntlet stress candy one.c --shrink-seconds 0.01 " FEW);
    assert_field(run, "results.0.verdict", "WA");
}

Test(variant_files, sanitize_finds_undefined_behaviour)
{
    put_variant("mine.c", "volatile int large = 2147483647; large += board->size", "");
    const struct run run = expect(1, "gauntlet stress candy mine.c --sanitize --shrink-seconds 0.01 " FEW);
    assert_field(run, "results.0.verdict", "RE");
    assert_contains(run.out, "signed integer overflow");
}

Test(variant_files, a_command_after_an_at_sign_is_that_solutions_toolchain)
{
    put_variant("a@b.c", "\n#ifdef WRONG\nreturn 0;\n#endif\n", "");
    const struct run run = expect(1, "gauntlet bench candy 'a@b.c@cc -DWRONG' a@b.c " BRIEF);
    assert_field(run, "failed.0.solution", "a@b.c@cc -DWRONG");
    assert_field(run, "benchmarks.0.solution", "a@b.c");
    expect(1, "%s", field(run, "failed.0.replay"));
    assert_contains(expect(2, "gauntlet bench candy a@b.c@").err, "after the @ comes a command");
    assert_contains(expect(2, "gauntlet bench candy a@b.c@no-such-cc").err, "no-such-cc");
    assert_contains(expect(2, "gauntlet bench candy /bin/true@cc").err, "only a source file");
}
