/* run, the debugger, and --watch. */
#include "tests/support/shell.h"

SHELL_SUITE(by_hand);

#define TERMINAL "python3 $ROOT/tests/support/terminal.py "

Test(by_hand, run_shows_all_that_a_program_prints_and_in_its_order)
{
    put_script("a.sh", "read x; echo first $x; echo second >&2; seq 3 20000; exit $x");
    put("zero", "0\r\n");
    const struct run run = expect(0, "echo kept > log; gauntlet run a.sh zero >> log 2>&1; cat log");
    cr_assert(g_str_has_prefix(run.out, "kept\nfirst 0\nsecond\n3\n"), "%.100s", run.out);
    assert_contains(run.out, "\n20000\nOK ");
    assert_contains(expect(1, "echo 3 | gauntlet run a.sh").err, "exit code 3");
    assert_field(expect(1, "echo 3 | gauntlet run a.sh --json"), "errors", "second\n");
}

Test(by_hand, run_keeps_the_limits_of_the_folder)
{
    put_script("a.sh", "while :; do :; done");
    put("metadata.yaml", "timeLimitMs: 50\n");
    assert_contains(expect(1, "gauntlet run a.sh").err, "more than 0.05 s");
}

Test(by_hand, a_program_answers_what_is_typed_before_the_input_ends)
{
    put_script("a.sh", "read x; echo got $x; read y");
    expect(0, TERMINAL "'gauntlet run a.sh' see:running 'type:7\\n' 'see:got 7' 'type:8\\n' see:OK");
}

Test(by_hand, a_debug_build_is_local_and_finds_its_input_file)
{
    put("a.c", "#include <stdio.h>\nint a[2];\nint main(void) {\n"
               "#if defined LOCAL && !defined ONLINE_JUDGE\n"
               "freopen(\"input.txt\", \"r\", stdin); fputs(\"local\\n\", stderr);\n#endif\n"
               "int i; scanf(\"%d\", &i); printf(\"%d\\n\", a[i] + i); }\n");
    assert_lacks(expect(0, "echo 1 | gauntlet run a.c").err, "local");
    const struct run run = expect(0, "echo 1 | gauntlet run a.c --debug");
    cr_assert_str_eq(run.out, "1\n");
    assert_contains(run.err, "local");
    assert_contains(expect(1, "echo 2 | gauntlet run a.c --debug").err, "a.c:7");
}

Test(by_hand, only_serious_warnings_are_shown_and_from_the_cache_too)
{
    put("a.c", "#include <stdio.h>\nint f(int x) { if (x) return 1; }\n"
               "int main(void) { int unused; printf(\"%lld\\n\", (long)f(1)); }\n");
    expect(0, "touch 1.in; echo 1 > 1.out");
    const struct run run = expect(0, "gauntlet run a.c");
    assert_contains(run.err, "a.c:2:");
    assert_lacks(run.err, "a.c:3:");
    assert_contains(field(expect(0, "gauntlet test a.c --json"), "warnings.0"), "-Wreturn-type");
    expect(0, "gauntlet test a.c --toolchain 'c=gcc -Werror -Wno-format'");
    assert_contains(expect(1, "echo 'int int x;' > a.c; gauntlet run a.c").err, "compile:\na.c:1:");
}

Test(by_hand, gdb_stops_at_the_fault_of_a_program_that_is_still_confined)
{
    require("gdb");
    put("secret", "");
    expect(0, "echo 41 > 1.in; cat > a.c <<E\n#include <stdio.h>\nint a[2];\nint main(void) {\n"
              "int i; scanf(\"%%d\", &i); puts(fopen(\"$PWD/secret\", \"r\") ? \"open\" : \"refused\");\n"
              "return a[i]; }\nE");
    expect(0, TERMINAL "'gauntlet run a.c 1.in --gdb' see:refused see:SIGABRT 'see:(gdb)' "
                       "'type:output i + 1000\\n' see:1041 "
                       "'type:run\\n' 'see:(y or n)' 'type:y\\n' 'see:index 41' 'see:(gdb)' "
                       "'type:quit\\n' 'see:(y or n)' 'type:y\\n'");
    put("a.py", "");
    assert_contains(expect(2, "gauntlet run a.py 1.in --gdb").err, "cannot debug Python");
}

/* Each save is one step, or a busy machine could make two runs of it. */
Test(by_hand, watch_runs_again_however_a_file_is_saved)
{
    expect(0, "echo 1 > 1.in; echo 1 > 1.out; echo 'V = 2' > lib.py; echo 'import lib; print(lib.V)' > a.py");
    const struct run run = expect(
        130, TERMINAL
        "'gauntlet test a.py --watch' see:WA see:Waiting 'do:echo V = 1 1<> lib.py' see:AC see:Waiting "
        "'do:touch .a.py.swp notes.txt; sleep 0.2; echo 1/0 > new; mv new a.py' see:RE see:Waiting "
        "'do:echo 2 > new; mv new 2.in' see:2.in see:Waiting 'type:\\x03'");
    g_auto(GStrv) screens = g_strsplit(run.out, "\033[2J", 0);
    cr_assert_eq(g_strv_length(screens), 1 + 4, "%s", run.out);
}

Test(by_hand, watch_drops_a_search_that_is_out_of_date)
{
    put("input.format", "int(1, 9)\n");
    put_script("brute.sh", "cat");
    put_script("a.sh", "cat");
    put_script("wrong.sh", "echo 0");
    const struct run run =
        expect(130, TERMINAL "'gauntlet stress a.sh --watch --seconds 1000 --jobs 1' see:seed "
                             "'do:mv wrong.sh a.sh' see:WA see:Waiting 'type:\\x03'");
    assert_lacks(run.out, "passed");
}
