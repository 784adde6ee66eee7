/* The command line itself. */
#include "tests/support/shell.h"

SHELL_SUITE(usage);

Test(usage, a_bad_value_is_an_error_in_text_and_in_json)
{
    static const char *const mistakes[] = {
        "stress --size -1",
        "stress --jobs 0",
        "stress --jobs 257",
        "stress --seconds abc",
        "stress --seconds nan",
        "stress --seconds 0",
        "stress --cases 1e30",
        "stress --seed 18446744073709551616",
        "stress --shard 0/2 --seed 1",
        "stress --shard 3/2 --seed 1",
        "stress --shard 1/2",
        "stress candy --size 51",
        "stress --time-limit",
        "stress --exhaustive=1",
        "stress candy --size 3,4",
        "gen",
        "gen candy --count 0",
        "solve candy --jobs 2",
        "test candy",
        "shrink candy local",
        "compare a",
        "report",
        "init",
        "list candy baseball",
        "stress --toolchain cobol=x",
        "stress candy --oracle x.py",
        "bench candy --size 3 --max-size 4",
    };
    for (size_t i = 0; i < COUNT(mistakes); i++) {
        const struct run run = expect(2, "gauntlet %s", mistakes[i]);
        cr_assert(g_str_has_prefix(run.err, "gauntlet: ") && !*run.out, "%s: %s", mistakes[i], run.err);
        const struct run json = expect(2, "gauntlet %s --json", mistakes[i]);
        cr_assert(json_object_size(json.json) == 2 && *field(json, "error") && number(json, "format") == 1,
                  "%s", json.out);
    }
}

Test(usage, a_slip_gets_a_suggestion)
{
    static const char *const cases[][2] = {
        {"strss", "\"stress\"?"},
        {"stress cnady", "\"candy\"?"},
        {"stress candy locl", "\"local\"?"},
        {"gen candy --family chekerboard", "\"checkerboard\"?"},
        {"stress --secnds 1", "\"--seconds\"?"},
        {"stress --second 1", "\"--seconds\"?"},
        {"help fromat", "\"format\"?"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct run run = expect(2, "gauntlet %s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}

Test(usage, every_command_has_help_with_examples)
{
    expect(0, "set -e; for c in $(gauntlet --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'); do gauntlet $c "
              "--help > h;"
              "grep -q \"^  gauntlet $c\" h; grep -q -e --json h; n=$((n + 1)); done; test $n = 14");
    expect(0, "gauntlet --version | grep -Ex 'gauntlet [0-9]+\\.[0-9]+\\.[0-9]+'");
}

Test(usage, a_bare_name_is_the_built_in_and_a_slash_makes_a_path)
{
    expect(0, "printf '#!/bin/sh\\necho 0\\n' > local; chmod +x local; mkdir candy");
    const struct run run = expect(0, "gauntlet test candy local");
    assert_contains(run.err, "./local");
    assert_contains(run.err, "./candy");
    expect(1, "gauntlet test candy ./local");
}

Test(usage, masked_features_skip_their_variants)
{
    const struct run run = expect(0, "GAUNTLET_CPU_MASK=avx2 gauntlet stress candy --cases 50 --json");
    assert_field(run, "skipped.0.solution", "bitboard_avx2");
    assert_field(run, "skipped.1.solution", "bitboard_avx512");
    const struct run chosen =
        expect(0, "gauntlet gen candy | GAUNTLET_CPU_MASK=avx2 gauntlet solve candy --json");
    assert_field(chosen, "solution", "bitboard");
    expect(0, "GAUNTLET_CPU_MASK=avx512 gauntlet list candy | grep 'bitboard_avx512.*skipped'");
    expect(2, "gauntlet gen candy | GAUNTLET_CPU_MASK=avx512 gauntlet solve candy --variant bitboard_avx512");
    expect(2, "GAUNTLET_CPU_MASK=mmx gauntlet list");
}

Test(usage, every_file_in_solvers_is_listed)
{
    expect(0, "diff <(gauntlet list --names | sed -n 's/^variant //p' | sort) "
              "<(basename -s .c \"$ROOT\"/solvers/*/*.c | sort)");
}

Test(usage, colour_and_progress_appear_only_on_a_terminal)
{
    put("terminal.py", "import pty, sys\npty.spawn(sys.argv[1:])\n");
    const char *command = "gauntlet stress candy local --cases 3000";
    const struct run piped = expect(0, "TERM=xterm %s 2>&1", command);
    cr_assert_null(strpbrk(piped.out, "\033\r"));
    const struct run shown = expect(0, "TERM=xterm python3 terminal.py %s", command);
    assert_contains(shown.out, "\033[1;32mAC");
    assert_contains(shown.out, "\r\033[Kcandy: ");
    const struct run plain = expect(0, "NO_COLOR=1 TERM=xterm python3 terminal.py %s", command);
    assert_lacks(plain.out, "\033[1");
}
