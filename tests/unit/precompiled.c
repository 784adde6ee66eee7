/* Where a source is cut into a header and the rest. */
#include "harness/programs/compile/precompiled.h"
#include "tests/support/shell.h"

UNIT_SUITE(precompiled);

#define BITS "#include <bits/stdc++.h>\n"

/* The source lies beside the Makefile, which stands for a header of the user's. */
Test(precompiled, the_header_is_what_comes_up_to_the_last_large_include)
{
    static const char *const cases[][2] = {
        {"/* me,\n \\ today */\n// a\\\n#define NO\n#pragma GCC optimize(3)\n" BITS "#define int long\n",
         "#pragma GCC optimize(3)\n" BITS},
        {"#define A \\\r\n 1\r\n#include<bits/stdc++.h>\r\nint a;",
         "#define A \\\r\n 1\r\n#include<bits/stdc++.h>\r\n"},
        {BITS "using namespace std;\n#include <ext/rope>\n#include <cmath>\n",
         BITS "using namespace std;\n#include <ext/rope>\n"},
        {"#ifdef LOCAL\n#include \"Makefile\"\n#else\n" BITS "#endif\n",
         "#ifdef LOCAL\n#error a header of the user's\n#else\n" BITS "#endif\n"},
        {"#include <vector>\n#include <cmath>\n#define A\n", "#include <vector>\n#include <cmath>\n"},
        {"#include <cstdio>\n", NULL},
        {"#include \"Makefile\"\n" BITS, NULL},
        {"int a;\n" BITS, NULL},
        {"#pragma pack(1)\n" BITS, NULL},
        {"#define A /*\n" BITS "*/\n", NULL},
        {"#if 0\n" BITS "int a;\n#endif\n", NULL},
        {"#if !__INCLUDE_LEVEL__\n" BITS "#endif\n", NULL},
        {"#pragma GCC target(\"avx2\")\n" BITS "#ifdef __AVX2__\n#endif\n", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autoptr(GString) source = g_string_new(cases[i][0]);
        AUTO(source_parts) parts = {0};
        cr_assert_eq(precompiled_split(&parts, source, "a.cpp", NULL), cases[i][1] != NULL, "%s",
                     source->str);
        if (cases[i][1])
            cr_assert_str_eq(parts.header->str, cases[i][1]);
    }
}

Test(precompiled, the_rest_keeps_its_name_and_line_numbers)
{
    g_autoptr(GString) source = g_string_new("// a\n" BITS "int a;");
    AUTO(source_parts) parts = {0};
    cr_assert(precompiled_split(&parts, source, "a\"b.cpp", NULL));
    cr_assert_str_eq(parts.rest->str, "#line 3 \"a\\\"b.cpp\"\nint a;");
}
