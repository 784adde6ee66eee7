/* The AVX-512 variant on emulated instructions, so that it is tested on any x86-64 machine. */
#include "tests/support/builtin.h"

UNIT_SUITE(emulated);

#if defined(__x86_64__) && __has_include(<simde/x86/avx512.h>)
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/load.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/test.h>

#define BITBOARD_TARGET
#include "solvers/candy/bitboard_avx512.c" // NOLINT(bugprone-suspicious-include): that file is under test

static int solve_emulated(const void *input)
{
    return VARIANT.solve(input);
}

Test(emulated, avx512_agrees_with_the_oracle)
{
    builtin_check_solver("candy", solve_emulated);
}
#else
Test(emulated, avx512_agrees_with_the_oracle)
{
    skip_for_lack_of("x86-64 with libsimde-dev");
}
#endif
