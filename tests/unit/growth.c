/* Foretelling times from smaller sizes: where a solution passes its limit. */
#include "harness/search/stress/growth.h"
#include "tests/support/shell.h"

UNIT_SUITE(growth);

Test(growth, the_exponent_and_the_size_at_the_limit_are_fitted)
{
    const struct growth_point points[] = {{100, 0.0}, {4000, 0.01}, {8000, 0.04}, {16000, 0.16}};
    struct growth growth;
    cr_assert(growth_fit(points, COUNT(points), 1, &growth));
    cr_assert_float_eq(growth.exponent, 2, 1e-9);
    cr_assert_float_eq((double)growth.size_at_limit, 40000, 1.5);
}

Test(growth, times_that_are_flat_or_too_short_explain_nothing)
{
    const struct growth_point flat[] = {{100, 0.5}, {200, 0.5}, {400, 0.51}};
    const struct growth_point brief[] = {{100, 1e-5}, {200, 1e-4}, {400, 1e-3}};
    struct growth growth;
    cr_assert_not(growth_fit(flat, COUNT(flat), 1, &growth));
    cr_assert_not(growth_fit(brief, COUNT(brief), 1, &growth));
}
