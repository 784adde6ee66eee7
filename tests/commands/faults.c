/* Things that go wrong around a run. */
#include "tests/support/programs.h"

SHELL_SUITE(faults);

#define FIND_A_BUG "gauntlet-mutants stress candy last_column --seed 1 --cases 500"

/* Defines a shell function: `gone FILE` holds if all the processes that the file lists are. */
#define GONE                                                                                                 \
    "gone() { for p in $(cat $1); do grep -qs '^State:.[^Z]' /proc/$p/status && return 1; done; return 0; "  \
    "};"

Test(faults, an_endless_stream_is_refused_within_256_mb)
{
#ifdef __SANITIZE_ADDRESS__
    const char *cap = ""; /* the sanitizer reserves terabytes */
#else
    const char *cap = "ulimit -v 262144;";
#endif
    static const char *const commands[] = {"solve candy /dev/zero",        "validate candy < /dev/zero",
                                           "gen --format /dev/zero",       "report /dev/zero",
                                           "shrink candy local /dev/zero", "test candy zero.c"};
    expect(0, "ln -s /dev/zero zero.c");
    for (size_t i = 0; i < COUNT(commands); i++) {
        const struct run run = expect(2, "%s gauntlet %s", cap, commands[i]);
        assert_contains(run.err, "larger than the limit");
    }
}

Test(faults, an_input_too_large_to_make_is_refused)
{
    put("f", "n=int(1e12, 1e12)\narray(n, int(1, 9))\n");
    const struct run run = expect(2, "gauntlet gen --format f");
    assert_contains(run.err, "limit");
}

Test(faults, a_counterexample_that_cannot_be_saved_is_still_printed)
{
    const struct run run = expect(1, "touch file; " FIND_A_BUG " --out file/below");
    assert_contains(run.out, "Smallest input found");
    assert_contains(run.err, "was not saved");
    expect(2, "gauntlet bench candy local --out file/below");
}

Test(faults, a_full_disk_leaves_no_half_written_file)
{
    const char *full = preload("#include <errno.h>\n#include <stdio.h>\n#include "
                               "<string.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n"
                               "ssize_t write(int fd, const void *bytes, size_t length) {\n"
                               "  char link[64], path[4096] = {0}; sprintf(link, \"/proc/self/fd/%d\", fd);\n"
                               "  if (readlink(link, path, 4095) < 0 || !strstr(path, \"/full/\")) return "
                               "syscall(SYS_write, fd, bytes, length);\n"
                               "  if (lseek(fd, 0, SEEK_CUR) == 0) return syscall(SYS_write, fd, bytes, 1);\n"
                               "  errno = ENOSPC; return -1; }\n");
    const struct run found = expect(1, "%s " FIND_A_BUG " --out full", full);
    assert_contains(found.out, "Smallest input found");
    assert_contains(found.err, "No space left");
    const struct run timed =
        expect(2, "%s gauntlet bench candy local --size 3 --family random --seconds 0.01 --out full", full);
    assert_contains(timed.out, "local takes");
    expect(2, "%s gauntlet gen candy --out full", full);
    expect(0, "test -z \"$(find full -type f)\"");
}

Test(faults, a_full_or_closed_output_is_an_error_that_loses_nothing)
{
    const struct run run = expect(2, FIND_A_BUG " > /dev/full");
    assert_contains(run.err, "No space left");
    expect(0, "gauntlet validate candy gauntlet-out/candy");
    expect(2, "gauntlet gen candy --seed 1 --count 1000000 | head -n 1; exit ${PIPESTATUS[0]}");
    expect(2, "gauntlet list >&-");
}

static struct run signal_a_run(const char *signal, int code)
{
    put("stuck.py", "import os, time\nos.fork()\nprint(os.getpid(), file=open(os.environ['PIDS'], 'a'), "
                    "flush=True)\ntime.sleep(999)\n");
    return expect(
        code,
        AWAIT GONE
        "mkdir tmp; PIDS=$PWD/pids TMPDIR=$PWD/tmp gauntlet stress candy stuck.py --size 5 --time-limit 99 "
        "--no-confine --json &"
        "await test -s pids; kill -%s $!; wait $!; code=$?; await gone pids && await rmdir tmp && exit $code",
        signal);
}

Test(faults, ctrl_c_ends_every_child)
{
    const struct run run = signal_a_run("INT", 130);
    assert_field(run, "interrupted", "true");
    assert_field(run, "results", "[]");
}

Test(faults, kill_9_ends_every_child)
{
    signal_a_run("KILL", 137);
}

Test(faults, ctrl_c_shows_and_saves_what_was_found)
{
    put("third.py",
        "import os, time\nruns = open(os.environ['RUNS'], 'a')\nif runs.tell() == 2:\n"
        "    open(os.environ['RUNS'] + '.stuck', 'w')\n    time.sleep(999)\nruns.write('x')\nprint(0)\n");
    const struct run run = expect(130, AWAIT "RUNS=$PWD/runs gauntlet stress candy third.py --size 9 --jobs "
                                             "1 --time-limit 99 --no-confine --json &"
                                             "await test -e runs.stuck; kill -INT $!; wait $!");
    assert_field(run, "results.0.verdict", "WA");
    cr_assert_str_eq(get(field(run, "results.0.saved")), field(run, "results.0.input"));
}

Test(faults, runs_can_share_a_cache_and_an_output_folder)
{
    put("zero.c", "int puts(const char *); int main(void) { puts(\"0\"); }\n");
    const struct run run = expect(0, "for i in 1 2 3 4; do { XDG_CACHE_HOME=$PWD/cache gauntlet stress candy "
                                     "zero.c --seed 1 > $i.txt; echo $?; } & done; wait");
    cr_assert_str_eq(run.out, "1\n1\n1\n1\n");
    cr_assert_str_empty(run.err);
    expect(0, "test $(ls -A gauntlet-out/candy | grep -cvx .problem) = 2 && gauntlet test candy local");
}

Test(faults, a_damaged_cache_is_rebuilt)
{
    put("input.format", "int(1, 9)\n");
    put("oracle.py", "print(1)\n");
    put("one.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n");
    const char *command = "XDG_CACHE_HOME=$PWD/cache gauntlet stress . one.c --cases 10";
    expect(0, "%s && find cache -name main | grep main | xargs truncate -s 1000", command);
    expect(0, "%s && find cache -type f | xargs truncate -s 5", command);
    expect(0, "%s", command);
}

Test(faults, numbers_are_the_same_in_every_locale)
{
    require("localedef");
    if (strcmp(expect(0, "mkdir l; localedef -i de_DE -f UTF-8 l/de_DE.UTF-8; LOCPATH=l LC_ALL=de_DE.UTF-8 "
                         "locale decimal_point")
                   .out,
               ",\n") != 0)
        skip_for_lack_of("the package locales");
    expect(0, "gauntlet report fixtures/format-1/results.json --out c && LOCPATH=$PWD/l LC_ALL=de_DE.UTF-8 "
              "gauntlet report "
              "fixtures/format-1/results.json --out de && diff -r c/report/* de/report/*");
    expect(0, "LOCPATH=$PWD/l LC_ALL=de_DE.UTF-8 gauntlet test candy examples/candy/right.py --time-limit "
              "2.5 | grep -F '2.5 s'");
}
