/* The format language, as users meet it: the bytes of a seed, the help and the cookbook. */
#include "tests/support/shell.h"

SHELL_SUITE(formats);

/* The sums are those of release 1.0.0. The family mixed goes through every pattern and layout. */
Test(formats, a_seed_gives_the_bytes_that_it_always_has)
{
    static const struct {
        const char *format, *sum;
    } cases[] = {
        {"cases", "1348866773 21840\n"},     {"dag", "3263035806 5709\n"},
        {"endless", "182538142 10800\n"},    {"graph", "2348678032 8349\n"},
        {"grid", "412403007 11760\n"},       {"matrix", "354902399 19920\n"},
        {"multigraph", "4200764944 7329\n"}, {"numbers", "2365179358 536\n"},
        {"ordered", "465495698 12441\n"},    {"queries", "3891298266 19792\n"},
        {"sentinel", "804921062 4800\n"},    {"tree", "183067398 12977\n"},
        {"words", "3286857597 10281\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct run run = expect(0,
                                      "for family in random mixed; do gauntlet gen --family $family --size 9 "
                                      "--seed 1 --count 60 --format fixtures/formats/%s.format; done | cksum",
                                      cases[i].format);
        cr_assert_str_eq(run.out, cases[i].sum, "%s has changed", cases[i].format);
    }
}

Test(formats, the_help_fits_on_one_screen)
{
    const struct run run = expect(0, "gauntlet help format");
    assert_contains(run.out, "require(");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", 0);
    cr_assert_leq(g_strv_length(lines), 24);
    for (size_t i = 0; lines[i]; i++)
        cr_assert_leq(strlen(lines[i]), 80, "%s", lines[i]);
}
