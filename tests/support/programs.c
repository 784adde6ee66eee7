#include "tests/support/programs.h"

#include <sys/stat.h>

void programs_enter(void)
{
    shell_enter();
    cr_assert(mkdir("one", 0777) == 0);
    put("one/input.format", "n=int(1, 9)\n");
    put("one/sample-1.in", "1\n");
    put("one/sample-1.out", "1\n");
}

struct run expect_verdict(const char *verdict, const char *arguments)
{
    const struct run run =
        expect(g_str_equal(verdict, "AC") ? 0 : 1, "gauntlet test one %s --json", arguments);
    assert_field(run, "results.0.verdict", verdict);
    return run;
}

const char *preload(const char *source)
{
    put("preload.c", source);
    expect(0, "cc -D_GNU_SOURCE -shared -fPIC -o preload.so preload.c");
    return "LD_PRELOAD=$PWD/preload.so ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0";
}
