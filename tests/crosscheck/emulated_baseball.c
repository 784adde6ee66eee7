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

static int solve_emulated(const void *input)
{
    return VARIANT.solve(input);
}

Test(emulated_baseball, avx512_agrees_with_the_oracle)
{
    VARIANT.setup();
    builtin_check_solver("baseball", solve_emulated);
}
#else
Test(emulated_baseball, avx512_agrees_with_the_oracle)
{
    skip_for_lack_of("x86-64 with libsimde-dev");
}
#endif
