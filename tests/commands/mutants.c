/* Solvers that are known to be wrong must be caught, and shrunk as far as they can be. */
#include "tests/support/shell.h"

#include <stdio.h>

SHELL_SUITE(mutants);

enum { PARTS = 4 };

/* Each line of the table is a problem, a mutant, its verdict, and the least size at which it can fail. */
static void check_part(int part)
{
    const char *table =
        expect(0, "grep -v '^#' \"$ROOT/tests/mutants/expected.txt\" | sed -n '%d~%dp'", part, PARTS).out;
    cr_assert(*table);
    for (const char *line = table; *line; line = strchr(line, '\n') + 1) {
        char words[4][32];
        cr_assert_eq(sscanf(line, "%31s %31s %31s %31s", words[0], words[1], words[2], words[3]), 4);
        const struct run run = expect(
            1,
            "rm -rf gauntlet-out; gauntlet-mutants stress %s %s --seed 2 --cases 100000 --jobs 1 --json %s",
            words[0], words[1], g_str_equal(words[2], "TLE") ? "--time-limit 0.1" : "");
        assert_field(run, "results.0.verdict", words[2]);
        assert_field(run, "results.0.size", words[3]);
        expect(0, "gauntlet validate --strict %s %s", words[0], field(run, "results.0.saved"));
        expect(1, "%s", field(run, "results.0.replay"));
    }
}

Test(mutants, are_caught_and_shrunk_part_1)
{
    check_part(1);
}

Test(mutants, are_caught_and_shrunk_part_2)
{
    check_part(2);
}

Test(mutants, are_caught_and_shrunk_part_3)
{
    check_part(3);
}

Test(mutants, are_caught_and_shrunk_part_4)
{
    check_part(4);
}

Test(mutants, are_all_in_the_table)
{
    expect(0, "cd \"$ROOT/tests/mutants\"; diff <(grep -v '^#' expected.txt | awk '{ print $1 \"/\" $2 "
              "\".c\" }' | sort) <(ls */*.c | sort)");
}

Test(mutants, fail_on_the_inputs_that_are_known_to_show_them)
{
    static const char *const cases[][2] = {
        {"candy line_end_lost", "3 CCC PZY YPZ"},       {"candy counter_carries", "3 CCC PZY YPZ"},
        {"candy no_reset", "4 ZYCZ YCCY PZZP PZPY"},    {"candy first_cell", "4 PCYC ZPZC CCPY ZZPP"},
        {"candy stops_early", "4 PCYC ZPZC CCPY ZZPP"}, {"candy last_column", "3 PPC CCY CPZ"},
        {"candy transposed", "3 YCP PZY YYY"},          {"candy one_pass", "3 CCP CCP PPC"},
        {"baseball zero_allowed", "1 '123 0 0'"},       {"baseball last_hint_only", "2 '123 0 0' '456 0 0'"},
        {"baseball removes_in_loop", "1 '123 0 0'"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        expect(1, "printf '%%s\\n' %s > case.in; gauntlet-mutants test %s case.in", cases[i][1], cases[i][0]);
}
