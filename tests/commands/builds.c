/* What is judged is the program as it is. */
#include "tests/support/programs.h"

PROGRAM_SUITE(builds);

/* Puts a `gcc` first on the PATH that adds a line to ./compiles for each compile. */
static void count_compiles(void)
{
    expect(0,
           "mkdir bin; printf '#!/bin/sh\\ntest $2 = -E || echo >> %%q\\nexec %%q \"$@\"\\n' $PWD/compiles "
           "$(command -v gcc) > bin/gcc; chmod +x bin/gcc");
    setenv("PATH", expect(0, "printf %%s \"$PWD/bin:$PATH\"").out, 1);
}

static size_t compiles(void)
{
    return strlen(get("compiles"));
}

Test(builds, an_unchanged_program_is_compiled_once)
{
    count_compiles();
    put("v.h", "#define V 1\n");
    put("a.c", "#include <stdio.h>\n#include \"v.h\"\n" C_PRINT_V);
    expect_verdict("AC", "a.c --no-confine");
    const size_t first = compiles();
    put("unrelated.h", "");
    expect_verdict("AC", "a.c --no-confine");
    cr_assert_eq(compiles(), first);
}

Test(builds, a_header_counts_however_it_was_found)
{
    static const char *const commands[] = {
        "a.c --toolchain 'c=gcc -Ilib'",
        "a.c --toolchain 'c=gcc -isystem lib'",
        "a.c --toolchain 'c=gcc -I lib -o {output} {source}'",
        "wide.c",
    };
    put("a.c", "#include <v.h>\n" C_PRINT_V);
    expect(0, "mkdir lib; sed 's,<v.h>,\"lib/v.h\",' a.c | iconv -f UTF-8 -t UTF-16 > wide.c");
    for (size_t i = 0; i < COUNT(commands); i++) {
        put("lib/v.h", "#define V 1\n");
        expect_verdict("AC", commands[i]);
        put("lib/v.h", "#define V 2\n");
        expect_verdict("WA", commands[i]);
    }
}

Test(builds, a_new_header_that_hides_the_old_one_counts)
{
    expect(0, "mkdir first second");
    setenv("CPATH", "first:second", 1);
    put("a.c", "#include <v.h>\n" C_PRINT_V);
    put("second/v.h", "#define V 1\n");
    expect_verdict("AC", "a.c");
    put("first/v.h", "#define V 2\n");
    expect_verdict("WA", "a.c");
}

Test(builds, a_source_may_ask_whether_a_header_is_beside_it)
{
    put("1.in", "\n");
    put("1.out", "yes\n");
    put("debug.h", "\n");
    put("a.c",
        "#include <stdio.h>\n#if __has_include(\"debug.h\")\nint main(void) { puts(\"yes\"); }\n#endif\n");
    expect(0, "gauntlet test a.c");
}

Test(builds, a_file_that_the_assembler_reads_counts)
{
    put("a.c", "__asm__(\".data\\ndigit: .incbin \\\"digit\\\"\\n.text\");\nextern char digit[];\n"
               "#define V digit[0] - '0'\n" C_PRINT_V);
    put("digit", "1");
    expect_verdict("AC", "a.c --allow-read digit");
    put("digit", "2");
    expect_verdict("WA", "a.c --allow-read digit");
}

Test(builds, an_edit_during_a_run_does_not_change_it)
{
    put("lib.py", "ONE = 1\n");
    put("a.py", "import lib, os\nprint(lib.ONE)\n"
                "for name in 'a.py', 'lib.py':\n"
                "    with open(os.environ['FOLDER'] + '/' + name, 'w') as file: file.write('(')\n");
    expect(0, "cp one/sample-1.in one/sample-2.in; cp one/sample-1.out one/sample-2.out");
    const struct run run = expect(0, "FOLDER=$PWD gauntlet test one a.py --no-confine --json");
    cr_assert_eq(number(run, "results.0.stored"), 2);
    cr_assert_str_eq(get("a.py"), "(");
}

Test(builds, rust_takes_another_edition_and_notices_its_modules)
{
    require("rustc");
    put("a.rs", "mod m;\nfn main() { let async = m::V; println!(\"{}\", async); }\n");
    put("m.rs", "pub const V: i32 = 1;\n");
    expect_verdict("AC", "a.rs --toolchain 'rust=rustc --edition 2015'");
    put("m.rs", "pub const V: i32 = 2;\n");
    expect_verdict("WA", "a.rs --toolchain 'rust=rustc --edition 2015'");
}

Test(builds, java_runs_with_the_class_path_that_it_was_compiled_with)
{
    require("javac");
    put("Lib.java", "class Lib { static int one() { return 1; } }\n");
    put("Sol.java", "class Aux { public static void main(String[] a) { System.out.println(2); } }\n"
                    "class Sol { public static void main(String[] a) { System.out.println(Lib.one()); } }\n");
    expect(0, "javac -J-XX:TieredStopAtLevel=1 -d lib Lib.java; rm Lib.java");
    const struct run run = expect_verdict("AC", "Sol.java --toolchain 'java=javac -cp lib'");
    assert_contains(run.err, "running Sol");
}

Test(builds, variables_that_change_a_runtime_do_not_reach_it)
{
    put("a.sh", "#!/bin/sh\necho 1$FORCE_COLOR$PYTHONINSPECT$JAVA_TOOL_OPTIONS$NODE_OPTIONS$LANG\n");
    expect(0, "chmod +x a.sh; FORCE_COLOR=1 PYTHONINSPECT=1 JAVA_TOOL_OPTIONS=x NODE_OPTIONS=x LANG=de_DE "
              "gauntlet test one a.sh");
}

/* A small header stands in for testlib.h. What is precompiled is a copy of it, named HASH-testlib.h. */
Test(builds, a_beginning_is_precompiled_from_the_second_build_on_and_means_the_same)
{
    put("testlib.h", "#ifndef _TESTLIB_H_\n#define _TESTLIB_H_\n#undef GONE\nconst bool is_copy = ONE && "
                     "__builtin_strstr(__FILE__, \"-testlib.h\");\n#endif\n");
    put("own.h", "#define LINE 7\n");
    put("a.cpp",
        "#pragma GCC optimize(3)\n#define ONE 1\n#define GONE )\n#include \"testlib.h\"\n#include \"own.h\"\n"
        "int GONE;\nconst int V = is_copy && __LINE__ == LINE;\nextern \"C\" " C_PRINT_V);
    setenv("XDG_CACHE_HOME", expect(0, "printf %%s \"$PWD/cache\"").out, 1);
    expect_verdict("WA", "a.cpp");
    expect(0, "cp a.cpp b.cpp");
    expect_verdict("WA", "b.cpp");
    expect(0, "test ! -e cache/gauntlet/*/header.h.gch && echo >> a.cpp");
    expect_verdict("AC", "a.cpp");
    put("own.h", "#define LINE 8\n");
    expect_verdict("WA", "a.cpp");
    put("own.h", "#define LINE 7\n");
    expect_verdict("AC", "a.cpp");
    expect(0, "sed -i s/-testlib/other/ testlib.h");
    expect_verdict("WA", "a.cpp");
    expect(1, "echo >> a.cpp; rm -r cache; python3 $ROOT/tests/support/terminal.py 'gauntlet test one a.cpp' "
              "see:WA see:precompiling");
    expect(0, "test -s cache/gauntlet/*/header.h.gch");
}

Test(builds, a_folder_of_sources_is_one_program)
{
    expect(0, "mkdir p");
    put("p/a.c", "int v(void) { return 1; }\n");
    put("p/b.c", "int v(void);\n#define V v()\n" C_PRINT_V);
    expect_verdict("AC", "p");
    put("p/a.c", "int v(void) { return 2; }\n");
    expect_verdict("WA", "p");
}
