/* Warm starts behave as plain ones, pass nothing from one case to the next, and never decide anything. */
#include "harness/base/linux/system.h"
#include "harness/base/path.h"
#include "harness/programs/run/program.h"
#include "tests/support/programs.h"

PROGRAM_SUITE(warm);

/* Runs the source on three numbers, each of which it must print back. Returns whether it stayed warm. */
static bool echoes_warm(const char *path, const char *source)
{
    put(path, source);
    const struct budget budget = {.limits = {.seconds = 60, .bytes = 1024 * MEBIBYTE}};
    struct program program;
    struct error error;
    cr_assert(program_open(&program, path, &(struct build_options){0}, budget, &error), "%s", error.message);
    struct outcome outcome = outcome_new();
    for (int number = 1; number <= 3; number++) {
        g_autoptr(GString) input = g_string_new(NULL);
        g_string_printf(input, "%d\n", number);
        cr_assert(program_run(&program, START_WARM, (struct job){.input = input}, &outcome, &error), "%s",
                  error.message);
        cr_assert(outcome.verdict == VERDICT_AC && g_string_equal(outcome.output, input),
                  "case %d printed \"%s\" and \"%s\":\n%s", number, outcome.output->str, outcome.errors->str,
                  source);
    }
    const bool is_warm = program.last_start == START_WARM;
    outcome_free(&outcome);
    program_close(&program);
    return is_warm;
}

#define assert_warm(path, source) cr_assert(echoes_warm(path, source), "started plainly:\n%s", source)
#define assert_plain(path, source) cr_assert(!echoes_warm(path, source), "started warm:\n%s", source)

Test(warm, c_keeps_no_state)
{
    assert_warm("a.c", "#include <stdio.h>\nstatic int total;\nint main(void) { int n; scanf(\"%d\", &n);\n"
                       "total += n + (fopen(\"left\", \"r\") != NULL); fopen(\"left\", \"w\");\n"
                       "printf(\"%d\\n\", total); }\n");
}

Test(warm, rust_keeps_no_state)
{
    require("rustc");
    assert_warm("a.rs", "static mut TOTAL: i32 = 0;\nfn main() { let mut line = String::new();\n"
                        "std::io::stdin().read_line(&mut line).unwrap();\n"
                        "let total = unsafe { TOTAL += line.trim().parse::<i32>().unwrap(); TOTAL };\n"
                        "println!(\"{}\", total); }\n");
}

Test(warm, python_keeps_no_state)
{
    assert_warm("a.py", "import builtins, math\nmath.total = getattr(math, 'total', 0) + int(input())\n"
                        "print(math.total)\nbuiltins.input = builtins.set = builtins.hasattr = None\n");
}

Test(warm, each_python_case_draws_its_own_random_numbers)
{
    put("input.format", "int(1, 1e9)\n");
    put_script("one.sh", "echo 1");
    put("a.py", "import random\nprint(int(random.random() < 0.97))\n");
    put("b.py", "def main():\n    import random\n    print(int(random.random() < 0.97))\nmain()\n");
    const struct run run = expect(1, "gauntlet stress --format input.format --oracle one.sh a.py b.py --jobs "
                                     "1 --cases 1000 --shrink-seconds 0.01 --json");
    assert_field(run, "results.0.verdict", "WA");
    assert_field(run, "results.1.verdict", "WA");
}

Test(warm, a_case_may_use_every_core_and_cannot_write_to_its_constants)
{
    g_autofree char *source = g_strdup_printf(
        "import os\nprint(int(input()) + len(os.sched_getaffinity(0)) - %u)\n", system_core_count());
    assert_warm("a.py", source);
    assert_warm(
        "a.cpp",
        "#include <csignal>\n#include <iostream>\nint n; const char text[] = \"a\";\n"
        "int main() { std::cin >> n; signal(SIGSEGV, [](int) { std::cout << n << '\\n'; exit(0); });\n"
        "*(volatile char *)text = 0; }\n");
}

Test(warm, python_may_do_as_it_likes_with_its_output)
{
    assert_warm("a.py", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(input())\n");
    assert_warm("a.py",
                "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(input())\n");
    assert_warm("a.py", "out = open(1, 'w')\nout.write(open(0).read())\n");
    assert_warm("a.py", "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n"
                        "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\nprint(input())\n");
    assert_warm("a.py", "class Late:\n    def __del__(self): print(line)\nline = input()\nlate = Late()\n");
    assert_warm("a.py", "import threading\nthreading.Timer(0.01, print, [input()]).start()\n");
}

/* Each case also takes another way to its streams and to its end. */
Test(warm, java_keeps_no_state)
{
    require("javac");
    assert_warm("Main.java",
                "import java.io.*;\nimport java.util.*;\npublic class Main { static int total;\n"
                "public static void main(String[] a) {\n"
                "  try (Scanner in = new Scanner(new FileInputStream(FileDescriptor.in))) { total += "
                "in.nextInt(); }\n"
                "  String text = String.format(\"%.1f\", (double) total).replace(\".0\", \"\");\n"
                "  Locale.setDefault(Locale.GERMANY);\n"
                "  if (total == 1) { System.out.println(text); System.out.close(); return; }\n"
                "  if (total == 2) try { System.out.println(text); System.exit(0); } finally { "
                "System.out.println(0); }\n"
                "  new Thread(() -> new PrintStream(new "
                "FileOutputStream(FileDescriptor.out)).println(text)).start();\n"
                "} }\n");
}

Test(warm, java_that_changes_the_jvm_starts_plainly)
{
    require("javac");
    assert_plain("Main.java",
                 "public class Main { public static void main(String[] a) throws Exception {\n"
                 "System.out.println(System.in.read() - '0' + Integer.getInteger(\"left\", 0));\n"
                 "System.setProperty(\"left\", \"1\"); } }\n");
}

Test(warm, kotlin_keeps_no_state)
{
    require("kotlinc");
    assert_warm("a.kt",
                "var total = 0\nfun main(a: Array<String>) { total += readLine()!!.toInt(); println(total)\n"
                "kotlin.system.exitProcess(0) }\n");
}

Test(warm, node_keeps_no_state)
{
    require("node");
    assert_warm("a.js", "const n = Number(require('fs').readFileSync('/dev/stdin', 'utf8'));\n"
                        "globalThis.total = (globalThis.total ?? 0) + n + ([].left ?? 0);\n"
                        "Array.prototype.left = 1;\nconsole.log(total);\n");
    assert_warm("a.js", "const lines = require('readline').createInterface({ input: process.stdin });\n"
                        "lines.on('line', (line) => { console.log(line); process.exit(); });\n"
                        "lines.on('close', () => console.log('too late'));\n");
}

Test(warm, node_that_changes_what_cases_share_starts_plainly)
{
    require("node");
    assert_plain("a.js", "process.stdout.write(require('fs').readFileSync(0).toString());\n"
                         "Buffer.prototype.toString = () => 'changed';\n");
}

Test(warm, java_25_starts_warm_with_an_instance_main)
{
    require("javac");
    if (strtol(expect(0, "javac -version 2>&1 | tr -dc 0-9.").out, NULL, 10) < 25)
        skip_for_lack_of("JDK 25");
    assert_warm("Main.java",
                "int total;\nvoid main() { total += Integer.parseInt(IO.readln()); IO.println(total); }\n");
}

/* Each fails on 3 from a plain start, in a way that a warm start could hide. */
static void expect_stress_to_fail(const char *path, const char *source)
{
    put(path, source);
    put_script("a.sh", "cat");
    expect(0, "echo 3 > 3.in");
    const char *options = "--oracle a.sh --toolchain 'python=python3 -S'"; /* `site` may import anything */
    expect(1, "gauntlet test one %s 3.in %s", path, options);
    put("one/input.format", "n=int(1, 4)\n");
    expect(1, "gauntlet stress one %s %s --exhaustive --max-size 4 --jobs 1 --shrink-seconds 0.01", path,
           options);
}

#define NODE_ECHO "const fs = require('fs'), n = +fs.readFileSync(0, 'utf8'); console.log(n);\n"

Test(warm, node_passes_nothing_that_fails_plainly)
{
    require("node");
    expect_stress_to_fail("a.js", NODE_ECHO "if (n == 3) try { fs.readFileSync('absent'); }\n"
                                            "catch (e) { if (e instanceof Error) console.log(0); }\n");
    expect_stress_to_fail("a.js", NODE_ECHO "if (n == 3 && typeof URL == 'function') console.log(0);\n");
    assert_plain("a.js", NODE_ECHO "if (n == 3) process.exit('0');\n");
}

Test(warm, python_passes_nothing_that_fails_plainly)
{
    expect_stress_to_fail("a.py", "import collections\ndef f(): collections.abc\ntyping = int(input())\n"
                                  "if typing == 3: f()\nprint(typing)\n");
    assert_warm("a.py", "import typing\nfrom collections.abc import Sequence\nprint(input())\n");
}

#define C_ECHO                                                                                               \
    "int scanf(const char *, ...), printf(const char *, ...);\n"                                             \
    "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }\n"

static bool is_linked_statically(const char *source)
{
    put("a.c", source);
    struct build build;
    struct error error;
    cr_assert(build_source(&build, "a.c", language_named("c"), &(struct build_options){0}, &error));
    g_autofree char *output = build_output(&build);
    build_free(&build);
    return !strstr(expect(0, "readelf -l %s", output).out, "INTERP");
}

Test(warm, c_may_take_names_that_the_library_has)
{
    assert_warm("a.c", "void memcpy(int *a, int *b, int n) { while (n--) a[n] = b[n]; }\n" C_ECHO);
    assert_warm("a.c", "int getenv;\n" C_ECHO);
    if (strchr(expect(0, "gcc -print-file-name=libc.a").out, '/'))
        cr_assert(is_linked_statically("int total;\nint visit(void) { return 0; }\n" C_ECHO));
}

/* In Python, whether this start is a warm one. One that is leaves a mark. */
#define IS_WARM                                                                                              \
    "import os, sys\nwarm = 'gauntlet_server' in sys.modules\nif warm: open(os.environ['MARK'], 'w')\n"

/* Searches, with a.sh as an echo, and fails the test unless some program started warm. */
static void stress_warm(const char *arguments)
{
    put_script("a.sh", "cat");
    expect(0, "rm one/sample-*; MARK=$PWD/mark gauntlet stress one %s --seed 1 --jobs 1 --no-confine",
           arguments);
    cr_assert(path_exists("mark"), "nothing started warm");
}

Test(warm, a_solution_that_fails_only_warm_passes)
{
    put("a.py", IS_WARM "print(0 if warm else input())\n");
    stress_warm("a.py --oracle a.sh --cases 10");
}

Test(warm, an_oracle_that_errs_only_warm_blames_nobody)
{
    put("one/oracle.py", IS_WARM "print(0 if warm else input())\n");
    stress_warm("a.sh --cases 10");
}

Test(warm, a_checker_that_rejects_only_warm_blames_nobody)
{
    put("one/checker.py", IS_WARM "sys.exit(warm or open('output').read() != open('answer').read())\n");
    stress_warm("a.sh --oracle a.sh --cases 10");
}

Test(warm, a_validator_that_accepts_only_warm_blames_nobody)
{
    put("one/validator.py", IS_WARM "sys.exit(0 if warm or int(input()) < 5 else 1)\n");
    put_script("b.sh", "read n; test $n -lt 5 && echo $n");
    stress_warm("b.sh --oracle a.sh --cases 20");
}

Test(warm, a_generator_that_fails_only_warm_is_started_plainly)
{
    put("one/generator.py", IS_WARM "assert not warm\nprint(1 + int(sys.argv[1]) % 9)\n");
    expect(0, "rm one/input.format");
    stress_warm("a.sh --oracle a.sh --cases 3");
}

Test(warm, memory_near_the_limit_is_measured_from_a_plain_start)
{
    put("a.py", "import sys\nkept = b'x' * ((20 if 'gauntlet_server' in sys.modules else 70) << 20)\n");
    const struct budget budget = {.limits = {.seconds = 60, .bytes = 64 * MEBIBYTE}, .memory_is_given = true};
    struct program program;
    struct error error;
    cr_assert(program_open(&program, "a.py", &(struct build_options){0}, budget, &error), "%s",
              error.message);
    AUTO(outcome) outcome = outcome_new();
    cr_assert(program_run(&program, START_WARM, (struct job){0}, &outcome, &error), "%s", error.message);
    cr_assert_eq(program.warm_runs, 1);
    cr_assert_eq(outcome.verdict, VERDICT_MLE);
    program_close(&program);
}
