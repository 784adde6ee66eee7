/* Baseball's AVX-512 variant on emulated instructions, so that it is tested on any x86-64 machine. */
#include "tests/support/builtin.h"

UNIT_SUITE(emulated_baseball);

#if defined(__x86_64__) && __has_include(<simde/x86/avx512.h>)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/load.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/store.h>

#define BITSET_TARGET
#include "solvers/baseball/bitset_avx512.c" // NOLINT(bugprone-suspicious-include): that file is under test

Test(emulated_baseball, avx512_agrees_with_the_oracle)
{
    const struct problem *problem = builtin("baseball");
    VARIANT.setup();
    struct testcase testcase;
    testcase_init(&testcase, problem);
    for (int64_t size = problem->sizes.low; size <= problem->sizes.high; size++) {
        for (uint64_t seed = 0; seed < 3 * problem->families.count; seed++) {
            builtin_generate(&testcase, &problem->families.items[seed % problem->families.count], size, seed);
            if (VARIANT.solve(testcase.typed) != problem->builtin->oracle(testcase.typed))
                cr_assert_fail("it is wrong on:\n%s", testcase_text(&testcase)->str);
        }
    }
    testcase_free(&testcase);
}
#else
Test(emulated_baseball, avx512_agrees_with_the_oracle)
{
    skip_for_lack_of("x86-64 with libsimde-dev");
}
#endif
