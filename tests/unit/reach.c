/* What is learnt of the oracle's cost. */
#include "harness/judge/oracle/reach.h"
#include "tests/support/shell.h"

#include <math.h>

UNIT_SUITE(reach);

static const struct family plain = {0}, other = {0}, third = {0}, hack = {.is_hack = true};
static struct reach reach;

/* An input that begins with "n k", and whose size is n. */
#define INPUT(n, k) (&(struct extent){.along = {[AXIS_SIZE] = (n), [AXIS_HEADING] = (n), (k)}})

Test(reach, an_input_is_measured_along_each_axis)
{
    g_autoptr(GString) text = g_string_new("2 70\n-900 abcde\n1.5\n");
    const struct extent extent = extent_of(text, 2);
    const double expected[AXES] = {2, 3, 5, 5, 900, 2, 70, 0, 0};
    for (size_t axis = 0; axis < AXES; axis++)
        cr_assert_eq(extent.along[axis], expected[axis], "axis %zu", axis);
}

Test(reach, a_quadratic_oracle_is_not_asked_about_the_largest_size)
{
    cr_assert(reach_allows(&reach, INPUT(2e5, 1), &plain, 0.01));
    for (int n = 1; n <= 2048; n *= 2)
        reach_record_answer(&reach, INPUT(n, 1), &plain, 0.002 + 1e-7 * n * n);
    cr_assert(reach_allows(&reach, INPUT(100, 1), &other, 0.01));
    cr_assert_not(reach_allows(&reach, INPUT(2e5, 1), &other, 2));
}

Test(reach, time_that_one_number_costs_is_not_held_against_the_size)
{
    reach_record_answer(&reach, INPUT(1, 50), &plain, 0.001);
    for (int n = 2; n <= 1024; n *= 2)
        reach_record_answer(&reach, INPUT(n, 3e5), &plain, 0.15);
    cr_assert(reach_allows(&reach, INPUT(3e5, 3e5), &plain, 0.2));
    cr_assert(reach_allows(&reach, INPUT(3e5, 50), &plain, 0.01));
    cr_assert_not(reach_allows(&reach, INPUT(5, 3e5), &plain, 0.1));
}

Test(reach, a_slow_answer_is_forgotten_when_a_larger_input_is_no_slower)
{
    reach_record_answer(&reach, INPUT(1, 1), &plain, 0.001);
    reach_record_answer(&reach, INPUT(100, 1), &plain, 0.1);
    cr_assert_not(reach_allows(&reach, INPUT(2000, 1), &plain, 1));
    reach_record_answer(&reach, INPUT(500, 1), &plain, 0.1);
    cr_assert(reach_allows(&reach, INPUT(2000, 1), &plain, 1));
}

Test(reach, the_gap_below_a_time_out_is_bisected)
{
    reach_record_answer(&reach, INPUT(10, 1), &plain, 0.001);
    reach_record_giving_up(&reach, INPUT(40, 1), &plain, INFINITY);
    cr_assert(reach_allows(&reach, INPUT(19, 1), &other, 2));
    cr_assert_not(reach_allows(&reach, INPUT(21, 1), &other, 2));
    reach_record_answer(&reach, INPUT(19, 1), &plain, 0.001);
    cr_assert(reach_allows(&reach, INPUT(21, 1), &other, 2));
    cr_assert_not(reach_allows(&reach, INPUT(1000, 1), &other, 2));
}

Test(reach, a_time_out_that_no_axis_explains_counts_against_all_once_two_families_have_it)
{
    reach_record_answer(&reach, INPUT(100, 1), &plain, 0.001);
    reach_record_giving_up(&reach, INPUT(50, 1), &other, INFINITY);
    reach_record_giving_up(&reach, INPUT(50, 1), &hack, INFINITY);
    cr_assert_not(reach_allows(&reach, INPUT(50, 1), &other, 2));
    cr_assert(reach_allows(&reach, INPUT(100, 1), &plain, 2));
    reach_record_giving_up(&reach, INPUT(60, 1), &third, INFINITY);
    cr_assert_not(reach_allows(&reach, INPUT(100, 1), &plain, 2));
}

Test(reach, two_hacks_that_hit_the_oracle_count_against_hacks_only)
{
    static const struct family second = {.is_hack = true}, untried = {.is_hack = true};
    reach_record_answer(&reach, INPUT(100, 1), &plain, 0.001);
    reach_record_giving_up(&reach, INPUT(5000, 1), &hack, INFINITY);
    cr_assert(reach_allows(&reach, INPUT(5000, 1), &untried, 2));
    reach_record_giving_up(&reach, INPUT(5000, 1), &second, INFINITY);
    cr_assert_not(reach_allows(&reach, INPUT(5000, 1), &untried, 2));
    cr_assert(reach_allows(&reach, INPUT(100, 1), &untried, 2));
    cr_assert(reach_allows(&reach, INPUT(5000, 1), &plain, 2));
}
