#include "harness/programs/compile/libraries.h"

#include "harness/programs/compile/source.h"

#define CRATES                                                                                               \
    "proconio|ac_library|itertools|num|num_\\w+|rand|rand_\\w+|superslice|petgraph|regex|once_cell|"         \
    "lazy_static|rustc_hash|fixedbitset|bitset_fixed|bitvec|indexmap|ordered_float|maplit|text_io|"          \
    "nalgebra|ndarray|permutohedron|smallvec|either|ascii|im_rc|libm|whiteread|pathfinding|multimap"

/* A sign is a regular expression, whose group is quoted in the message. */
static const struct {
    const char *sign, *cause;
    const char *in_source; /* if set, the source must match this too */
} libraries[] = {
    {.sign = "(fatal error: '?boost/.*)",
     .cause = "it needs Boost; on Debian or Ubuntu: apt-get install libboost-dev"},
    {.sign = "(fatal error: '?atcoder/.*)",
     .cause = "it needs the AtCoder Library; say where that is with --toolchain 'cpp=g++ -I FOLDER'"},
    {.sign = "(fatal error: '?(?:gmp|gmpxx\\.h|Eigen/|absl/|range/v3/|ankerl/|z3).*|undefined reference to "
             "`__gmp.*)",
     .cause = "it needs a library that AtCoder has; install it, and add its flags with --toolchain"},
    {.sign = "(fatal error: '?(?:intrin|conio|windows)\\.h.*)",
     .cause = "it needs a header that only a judge on Windows has"},
    {.sign = "(package ac_library does not exist)",
     .cause = "it needs the AtCoder Library; name it with --toolchain 'java=javac -cp ac_library.jar'"},
    {.sign = "((?:unresolved import|crate or module|unlinked crate|find crate for) `(?:" CRATES ")\\b.*)",
     .cause = "it needs a crate that AtCoder has; make it a Cargo package, and name that folder"},
    {.sign = "((?:no required module provides|cannot find) package "
             "\"?(?:github\\.com|golang\\.org|gonum\\.org)/[^\\s;:\"]*)",
     .cause = "it needs a Go module; build it with go, and give gauntlet the executable"},
    {.sign = "(Cannot find module '(?:ac-library-js|data-structure-typed|immutable|lodash|mathjs|tstl)')",
     .cause = "this Node lacks a library that AtCoder has; install it with npm"},
    {.sign = "(No module named "
             "'(?:atcoder|acl_cpp|bitarray|cffi|gmpy2|more_itertools|mpmath|networkx|numba|numpy|"
             "ortools|pandas|pulp|scipy|shapely|sklearn|sortedcontainers|sympy|z3)')",
     .cause = "this Python lacks a library that some judges have; install it with pip"},
    {.sign = "((?:cannot import name|module '\\w+' has no attribute) "
             "'(?:pairwise|batched|sumprod|cbrt|exp2|lcm|cache|Self)'|"
             "'int' object has no attribute 'bit_count'|bisect\\w*\\(\\) got an unexpected keyword argument "
             "'key')",
     .cause = "this Python is older than the judges'; name a newer one with --toolchain"},
    {.sign =
         "(\\.(?:toSorted|toReversed|toSpliced|findLast|findLastIndex|groupBy|isSubsetOf) is not a function)",
     .cause = "this Node may be older than the judges'; name a newer one with --toolchain"},
    {.sign = "(Main method (?:not found|is not static) in class \\w+)",
     .in_source = "\\bvoid\\s+main\\s*\\(",
     .cause = "its main() may need Java 25; install that, or make it public static void main(String[] args)"},
    {.sign = "(NameError: .*'(?:raw_input|xrange)' is not defined)", .cause = NEEDS_PYTHON_2},
    {.sign = "(named files must all be in one directory|did not contain valid UTF-8|"
             "SyntaxError: .*(?:Non-UTF-8|'utf-8' codec).*)",
     .cause = "one of its files is not plain UTF-8; save them all as that"},
};

bool libraries_check(const char *errors, const char *source, struct error *error)
{
    for (size_t i = 0; *errors && i < COUNT(libraries); i++) {
        g_autoptr(GPtrArray) found = source_find_all(errors, libraries[i].sign);
        if (found->len == 0 || strstr(source, words_at(found, 0)))
            continue;
        if (!libraries[i].in_source || source_matches(source, libraries[i].in_source))
            return fail(error, "%s: \"%s\"", libraries[i].cause, words_at(found, 0));
    }
    return true;
}
