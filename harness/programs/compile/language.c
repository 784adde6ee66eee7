#include "harness/programs/compile/language.h"

#include "harness/base/path.h"

/* -MD, because -MMD leaves out headers that are found through -isystem, -idirafter or CPLUS_INCLUDE_PATH.
 * No -pipe, which would send that list to the assembler. */
#define C_FLAGS "-O2 {judge} -MD -MF - -o {output} "
#define C_INCLUDES "(?:^[ \\t]*#[ \\t]*include|__has_include[ \\t]*\\()[ \\t]*[\"<]([^\">\\n]+)[\">]"

#define JVM_OPTIONS                                                                                          \
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}m -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. "   \
    "{judge}"

/* An array must fit into the old generation, which is usually two thirds of the heap. */
#define JVM_ROOMY_OPTIONS "-Xmn8m -Xmx{roomy_heap}m"

#define JVM_LOCAL "-DLOCAL=true -ea"

#define JVM_CRASH "^Exception in thread \"main\" (.+)"

static const struct language languages[] = {
    {
        .key = "c",
        .name = "C",
        .extensions = ".c",
        .comments = COMMENTS_AS_IN_C,
        .imports = C_INCLUDES,
        .tools = "gcc cc clang",
        .package = "gcc",
        .ask_version = C_ASK_VERSION,
        .compile = C_FLAGS "-x c {source} -x none {inputs} -lm {flags}",
        .dialects = "-std=gnu11",
        .portable_build = "cc -O2 -o start source.c -lm",
        .lists_dependencies = true,
        .is_c_family = true,
        .sanitize = C_SANITIZE_FLAGS,
        .local = C_LOCAL_FLAGS,
        .warm = &warm_c,
    },
    {
        .key = "cpp",
        .name = "C++",
        .extensions = ".cpp .cc .cxx .c++ .C",
        .comments = COMMENTS_AS_IN_C,
        .imports = C_INCLUDES,
        .tools = "g++ c++ clang++",
        .package = "g++",
        .ask_version = C_ASK_VERSION,
        .compile = C_FLAGS "-x c++ {source} -x none {inputs} {flags}",
        .dialects = "-std=gnu++2b -std=gnu++17 -std=gnu++14",
        .portable_build = "c++ -O2 -std=c++20 -I. -o start source.cpp",
        .lists_dependencies = true,
        .is_c_family = true,
        .sanitize = C_SANITIZE_FLAGS,
        .local = C_LOCAL_FLAGS,
        .warm = &warm_c,
        .out_of_memory = "std::bad_alloc",
    },
    {
        .key = "python",
        .name = "Python",
        .extensions = ".py .py3",
        .comments = COMMENTS_AS_IN_PYTHON,
        /* Each name after "from" or "import" on a line: \G goes on from the last match. */
        .imports = "(?:\\bfrom|\\bimport\\w*|\\G(?!^))[^\\w\\n]+(\\w+)",
        .tools = "python3 pypy3",
        .package = "python3",
        .ask_version = "-V",
        .locate = "-S -c 'import sys; print(sys.executable)'",
        .compile = "-S -c 'import sys; sys.tracebacklimit = 0; "
                   "compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\")' {source}",
        .finds_own_modules = true,
        .run_options = "{judge}",
        .run = "{source}",
        .run_nothing = "-c pass",
        .warm = &warm_python,
        .out_of_memory = "MemoryError",
        /* The last line, if there is a traceback before it. */
        .crash_cause = "Traceback \\(most recent call last\\)(?s:.*)^(.+)$",
    },
    {
        .key = "java",
        .name = "Java",
        .extensions = ".java",
        .comments = COMMENTS_AS_IN_C,
        .tools = "javac",
        .package = "default-jdk-headless",
        .ask_version = "-version",
        .compile = "-encoding UTF-8 -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -nowarn -cp {folder} "
                   "-d {folder} {flags} {source} {inputs}",
        .local = JVM_LOCAL,
        .copy_as = "{class}.java",
        .runtime = "java",
        .run_options = JVM_OPTIONS,
        .roomy_options = JVM_ROOMY_OPTIONS,
        .run = "-cp {folder}{class_path} {class}",
        .run_nothing = "-version",
        .stack = STACK_JVM,
        .warm = &warm_jvm,
        .out_of_memory = "java.lang.OutOfMemoryError",
        .crash_cause = JVM_CRASH,
    },
    {
        .key = "javascript",
        .name = "JavaScript",
        .extensions = ".js .cjs .mjs",
        .comments = COMMENTS_AS_IN_C,
        .imports = "['\"](\\.\\.?/[^'\"\\n]+)['\"]",
        .tools = "node nodejs",
        .package = "nodejs",
        .locate = "-p process.execPath",
        .compile = "--check {source}",
        .finds_own_modules = true,
        .run_options = "--stack-size={stack_kb} --max-old-space-size={heap}",
        .run = "{source}",
        .run_nothing = "-e 0",
        .stack = STACK_NODE,
        .warm = &warm_node,
        .out_of_memory = "heap out of memory",
        .crash_cause = "^(\\w*Error\\b.*)\\n +at ",
    },
    {
        .key = "rust",
        .name = "Rust",
        .extensions = ".rs",
        .comments = COMMENTS_AS_IN_C,
        .imports = "\\bmod\\s+(\\w+)\\s*;",
        .tools = "rustc",
        .package = "rustc",
        .ask_version = "-V",
        .locate = "--print sysroot",
        .locate_tail = "/bin/rustc",
        .compile = "-O --crate-name=main {judge} "
                   "--emit=dep-info={folder}/needs --emit=link -o {output} {flags} {source}",
        .dialects = "--edition=2021 --edition=2024 --edition=2018",
        .portable_build = "rustc -O --edition 2021 -o start source.rs",
        .lists_dependencies = true,
        .finds_own_modules = true,
        .sanitize = "-Coverflow-checks=on",
        .local = "--cfg=LOCAL -g -Copt-level=0",
        .warm = &warm_rust,
        .out_of_memory = "memory allocation of",
    },
    {
        .key = "cargo",
        .name = "Rust",
        .extensions = "", /* it is a folder, and its source is Cargo.toml */
        .tools = "cargo",
        .package = "cargo",
        .compile = "install --offline --quiet --no-track --path {package} --root {folder} {judge} {flags}",
        .local = "--debug",
        .output = "bin",
        .lists_dependencies = true, /* and since it lists none, Cargo is asked each time */
        .out_of_memory = "memory allocation of",
    },
    {
        .key = "go",
        .name = "Go",
        .extensions = ".go",
        .comments = COMMENTS_AS_IN_C,
        .tools = "go",
        .package = "golang-go",
        .ask_version = "version",
        .compile = "build -o {output} {flags} {source} {inputs}",
        .portable_build = "go build -o start source.go",
        .copy_as = "main.go",
        .out_of_memory = "runtime: out of memory",
    },
    {
        .key = "kotlin",
        .name = "Kotlin",
        .extensions = ".kt",
        .comments = COMMENTS_AS_IN_C,
        .tools = "kotlinc",
        .package = "kotlin",
        .ask_version = "-version",
        .core = "../lib/kotlin-compiler.jar",
        .compile = "-J-Xmx1g -J-Djava.io.tmpdir={folder} -nowarn -include-runtime -d {output}.jar {flags} "
                   "{source} {inputs}",
        .local = JVM_LOCAL,
        .copy_as = "Main.kt",
        .runtime = "java",
        .run_options = JVM_OPTIONS,
        .roomy_options = JVM_ROOMY_OPTIONS,
        .run = "-jar {output}.jar",
        .run_nothing = "-version",
        .stack = STACK_JVM,
        .warm = &warm_jvm,
        .out_of_memory = "java.lang.OutOfMemoryError",
        .crash_cause = JVM_CRASH,
    },
    {
        .key = "csharp",
        .name = "C#",
        .extensions = ".cs",
        .comments = COMMENTS_AS_IN_C,
        .tools = "mcs",
        .package = "mono-mcs",
        .ask_version = "--version",
        .compile = "-codepage:utf8 -warn:0 -optimize+ -unsafe -langversion:latest -r:System.Numerics "
                   "{judge} -out:{output}.exe {flags} {source} {inputs}",
        .local = "-define:LOCAL",
        .copy_as = "Main.cs",
        .runtime = "mono",
        .run = "{output}.exe",
        .run_nothing = "--regression {output}.exe", /* loads it, and finds no tests to run */
        .out_of_memory = "System.OutOfMemoryException",
        .crash_cause = "^Unhandled Exception:\\s+(.+)",
    },
};

static bool has_extension(const struct language *language, const char *extension)
{
    const bool case_matters = strlen(extension) == 2; /* .C is C++, but .PY is still Python */
    g_autofree char *wanted = case_matters ? g_strdup(extension) : g_ascii_strdown(extension, -1);
    g_auto(GStrv) extensions = g_strsplit(language->extensions, " ", 0);
    return g_strv_contains((const char *const *)extensions, wanted);
}

const struct language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT(languages); i++)
        if (has_extension(&languages[i], path_extension(path)))
            return &languages[i];
    return NULL;
}

const struct language *language_named(const char *key)
{
    for (size_t i = 0; i < COUNT(languages); i++)
        if (g_str_equal(languages[i].key, key))
            return &languages[i];
    return NULL;
}

bool language_is_interpreted(const struct language *language)
{
    return language->run && !language->runtime;
}

void language_list_keys(GPtrArray *keys)
{
    for (size_t i = 0; i < COUNT(languages); i++)
        words_add(keys, languages[i].key);
}

void language_list_extensions(GPtrArray *extensions)
{
    for (size_t i = 0; i < COUNT(languages); i++)
        if (*languages[i].extensions)
            g_ptr_array_add(extensions,
                            g_strndup(languages[i].extensions, strcspn(languages[i].extensions, " ")));
}
