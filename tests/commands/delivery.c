/* Installing, and the manual. */
#include "tests/support/shell.h"

SHELL_SUITE(delivery);

Test(delivery, an_installed_program_needs_no_checkout)
{
    const char *make = "make -s -C \"$ROOT\" DESTDIR=\"$PWD/my root\" PREFIX=/opt/g BUILD=$(realpath build) "
                       "GAUNTLET=$(realpath "
                       "build/gauntlet) -o $(realpath build/gauntlet)";
    expect(0, "%s install && cp examples/candy/wrong.py . && cp fixtures/format-1/results.json .", make);
    expect(1, "mkdir away; cd away; XDG_CACHE_HOME=$PWD/cache '../my root/opt/g/bin/gauntlet' stress candy "
              "../wrong.py --seed 1 --cases 500");
    expect(0, "cd away; '../my root/opt/g/bin/gauntlet' report ../results.json && ls cache/gauntlet/* "
              "gauntlet-out/report/*/*.png");
    expect(0, "cd 'my root/opt/g/share'; ls man/man1/gauntlet.1 bash-completion/completions/gauntlet "
              "zsh/site-functions/_gauntlet");
    expect(0, "%s uninstall && test -z \"$(find 'my root' -type f)\"", make);
}

Test(delivery, missing_packages_are_named_and_installed_only_if_allowed)
{
    expect(0, "mkdir bin; for t in sed sort tr id env; do ln -s $(command -v $t) bin; done");
    const char *require_plots = "PATH=$PWD/bin \"$ROOT/scripts/require.sh\" plots";
    const struct run elsewhere = expect(1, "%s", require_plots);
    assert_contains(elsewhere.err, "gnuplot-nox");
    put("bin/apt-get", "#!/bin/sh\necho \"$@\" >> calls\n");
    put("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
    const struct run told = expect(1, "chmod +x bin/apt-get bin/sudo; AUTO_INSTALL=0 %s", require_plots);
    assert_contains(told.err, "apt-get install");
    expect(1, "test ! -e calls || exit 9; AUTO_INSTALL=1 %s", require_plots);
    assert_contains(get("calls"), "install -y --no-install-recommends fontconfig gnuplot-nox");
}

Test(delivery, a_machine_with_no_compiler_is_told_to_install_one)
{
    expect(0, "mkdir bin; for t in sed sort tr; do ln -s $(command -v $t) bin; done");
    const struct run bare = expect(1, "CC= PATH=$PWD/bin \"$ROOT/scripts/require.sh\" build");
    assert_contains(bare.err, " gcc ");
}

/* In the README, a line that begins with "$ " is a command, and what follows it is its output. */
Test(delivery, the_readme_examples_print_what_they_show)
{
    put("check.py",
        "import re, subprocess, sys\n"
        "examples = re.findall(r'^\\$ (.*)\\n((?:[^$`].*\\n)*)', open(sys.argv[1]).read(), re.M)\n"
        "assert examples\n"
        "for command, shown in examples:\n"
        "    printed = subprocess.run(command, shell=True, stdout=subprocess.PIPE, text=True).stdout\n"
        "    assert printed == shown, command + '\\n' + printed\n");
    expect(0, "python3 -X utf8 check.py \"$ROOT/README.md\"");
}

Test(delivery, the_manual_and_the_man_page_are_made_from_the_option_table)
{
    expect(0, "\"$ROOT/scripts/manual.sh\" gauntlet markdown | diff - \"$ROOT/docs/options.md\"");
    expect(0, "\"$ROOT/scripts/manual.sh\" gauntlet man > gauntlet.1");
    expect(0,
           "for c in $(gauntlet --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'); do gauntlet $c --help; done |"
           "grep -o '^  --[a-z-]*' | tr -d ' ' | sort -u > offered; test $(wc -l < offered) -gt 20");
    expect(0, "grep -o '^| `--[a-z-]*' \"$ROOT/docs/options.md\" | cut -c 4- | sort | diff - offered");
    expect(0, "tr -d '\\\\' < gauntlet.1 | sed -n 's/^.B \\(--[a-z-]*\\).*/\\1/p' | sort "
              "| diff - offered");
}

Test(delivery, bash_completes_commands_options_and_names)
{
    const struct run run = expect(
        0, ". \"$ROOT/packaging/gauntlet.bash\"; try() { COMP_WORDS=(gauntlet \"$@\"); COMP_CWORD=$#; "
           "_gauntlet; echo ${COMPREPLY[*]}; };"
           "try str; try stress --exh; try stress can; try stress candy res; try gen candy --family che");
    cr_assert_str_eq(run.out, "stress\n--exhaustive\ncandy\nrescan\ncheckerboard\n");
}

Test(delivery, zsh_completes_commands_options_and_names)
{
    require("zsh");
    put("try.zsh", "compadd() { shift; print -l -- ${(M)@:#$words[CURRENT]*} }\n_files() { }\n"
                   "try() { words=(gauntlet $@); CURRENT=$#words; source $ROOT/packaging/gauntlet.zsh }\n"
                   "try str; try stress --exh; try stress candy res; try gen candy --family che\n");
    cr_assert_str_eq(expect(0, "zsh -f try.zsh").out, "stress\n--exhaustive\nrescan\ncheckerboard\n");
}
