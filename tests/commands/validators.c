/* Inputs that are drawn from a validator. No testlib.h is at hand here, unless a test makes one. */
#include "tests/support/shell.h"

#define TREE "--validator \"$ROOT\"/tests/fixtures/validators/tree.cpp"
#define MAZE "--validator \"$ROOT\"/tests/fixtures/validators/maze.cpp"
#define PERMUTATIONS "--validator \"$ROOT\"/tests/fixtures/validators/permutations.cpp"
#define MATRIX "--validator \"$ROOT\"/tests/fixtures/validators/matrix.cpp"
#define PAIRS "--validator \"$ROOT\"/tests/fixtures/validators/pairs.cpp"

#define READ_NUMBERS "import sys\nrows = [list(map(int, line.split())) for line in sys.stdin]\n"
#define READ_TREE                                                                                            \
    READ_NUMBERS "(n,), values, *edges = rows\n"                                                             \
                 "near = {v: [] for v in range(1, n + 1)}\n"                                                 \
                 "for u, v in edges:\n    near[u].append(v)\n    near[v].append(u)\n"

SHELL_SUITE(validators);

/* Shrinks `input`, on which the solution prints 1 and the oracle 0, and returns the result. */
static const char *shrunk(const char *validator, const char *solution, const char *input)
{
    put("zero.py", "print(0)\n");
    put("wrong.py", solution);
    const struct run run = expect(
        1, "gauntlet shrink %s --oracle zero.py wrong.py %s --shrink-seconds 120 --json", validator, input);
    return field(run, "results.0.input");
}

Test(validators, trees_of_each_shape_are_drawn_at_the_largest_size)
{
    put("describe.py",
        READ_TREE "reached = [1]\nseen = {1}\n"
                  "for u in reached:\n"
                  "    reached += [v for v in near[u] if v not in seen]\n"
                  "    seen.update(near[u])\n"
                  "print(n, len(values), len(edges), len(seen), max(map(len, near.values())),\n"
                  "      values == sorted(values))\n");
    const struct run path =
        expect(0, "gauntlet gen " TREE " --family validator:path --seed 1 | python3 describe.py");
    assert_contains(path.out, "20000 20000 19999 20000 2 ");
    const struct run star =
        expect(0, "gauntlet gen " TREE " --family validator:star --seed 1 | python3 describe.py");
    assert_contains(star.out, "20000 20000 19999 20000 19999 ");
    const struct run sorted = expect(
        0, "gauntlet gen " TREE " --family validator:sorted --size 777 --seed 1 | python3 describe.py");
    assert_contains(sorted.out, "777 777 776 777 ");
    assert_contains(sorted.out, "True");
}

Test(validators, only_the_families_that_suit_are_offered)
{
    const struct run tree = expect(0, "gauntlet list " TREE);
    assert_contains(tree.out, "sizes 2 to 20,000");
    assert_contains(tree.out, "validator:hash-cpp");
    assert_contains(tree.out, "validator:broom");
    assert_lacks(tree.out, "validator:negative");
    assert_lacks(tree.out, "validator:spiral");
    const struct run maze = expect(0, "gauntlet list " MAZE);
    assert_contains(maze.out, "validator:spiral");
    assert_lacks(maze.out, "validator:path");
}

Test(validators, every_family_of_the_same_format_is_offered)
{
    static const char *const cases[][2] = {
        {"tree", "n=int(2, 2e4)\narray(n, int(0, 1e9))\ntree(n)\n"},
        {"maze", "r=int(2, 50) c=int(2, 50)\ngrid(r, c, \".#\", once(\"SE\"))\n"},
        {"permutations", "t=int(1, 100)\nrepeat t {\nn=int(1, 5000)\npermutation(n)\n}\ntotal(n, 3000)\n"},
        {"pairs", "repeat int(1, 300) { a=int(0, 999) int(a + 1, 1000) }\n\"0\" \"0\"\n"},
        {"roads", "n=int(2, 2000) m=int(1, 5000)\ngraph(n, m, int(1, 1e9), directed, zero_based)\n"
                  "q=int(1, 100)\narray(q, int(0, n - 1))\n"},
        {"matrix", "r=int(1, 300) c=int(1, 300)\nmatrix(r, c, int(0, 1))\n"
                   "q=int(1, 300)\nrepeat q { l=int(1, r) int(l, r) }\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        put("f", cases[i][1]);
        const struct run missing =
            expect(0,
                   "gauntlet list --format f --names | grep ^family >wanted && "
                   "gauntlet list --validator \"$ROOT\"/tests/fixtures/validators/%s.cpp --names >offered && "
                   "sed 's/ validator$/ mixed/; s/validator://' offered | grep -vxFf - wanted | cat",
                   cases[i][0]);
        cr_assert_str_empty(missing.out, "%s lacks:\n%s", cases[i][0], missing.out);
    }
}

Test(validators, the_hacks_that_are_no_plain_shape_do_their_work)
{
    static const char *const cases[][2] = {
        {PERMUTATIONS " --family validator:many-tests | sed -n '1p; 2p; 200p'", "100\n30\n30\n"},
        {PERMUTATIONS " --family validator:even-split | sed -n '1p; 2p; 20p'", "10\n300\n300\n"},
        {TREE " --family validator:chain --size 4 | tail -n 3", "1 2\n2 3\n3 4\n"},
        {MATRIX " --family validator:serpentine-swapped --size 3 | head -n 4", "3 3\n1 1 1\n0 0 1\n1 1 1\n"},
        {MATRIX " --family validator:long-ranges --size 50 | tail -n 50 | uniq", "1 50\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct run run = expect(0, "gauntlet gen --seed 1 %s", cases[i][0]);
        cr_assert_str_eq(run.out, cases[i][1], "%s gives:\n%s", cases[i][0], run.out);
    }
}

Test(validators, a_maze_has_one_start_and_one_end)
{
    expect(0, "gauntlet gen " MAZE " --family validator:random --seed 1 --count 5 --out in");
    expect(0, "gauntlet gen " MAZE " --family validator:serpentine --seed 1 --out in");
    expect(0, "gauntlet validate --validator fixtures/validators/maze.py in");
    cr_assert_str_eq(expect(0, "head -qn1 in/* | uniq").out, "50 50\n");
    cr_assert_str_eq(expect(0, "cksum in/* | cut -d' ' -f1 | sort -u | wc -l").out, "6\n");
}

Test(validators, limits_that_only_a_check_states_are_reached)
{
    cr_assert_str_eq(expect(0, "gauntlet gen " PERMUTATIONS " --seed 1 | head -n 2").out, "1\n3000\n");
    const struct run pairs =
        expect(0, "gauntlet gen " PAIRS " --seed 1 | awk '$1 < $2 { n++ } END { print n, $0 }'");
    cr_assert_str_eq(pairs.out, "300 0 0\n");
}

Test(validators, a_size_beyond_the_largest_is_warned_of)
{
    assert_contains(expect(0, "gauntlet gen " PAIRS " --size 999").err, "sizes from 1 to 300");
}

Test(validators, a_seed_gives_the_same_input_again)
{
    const char *first = expect(0, "gauntlet gen " PERMUTATIONS " --size 9 --seed 4").out;
    cr_assert_str_eq(expect(0, "gauntlet gen " PERMUTATIONS " --size 9 --seed 4").out, first);
    cr_assert_str_neq(expect(0, "gauntlet gen " PERMUTATIONS " --size 9 --seed 5").out, first);
}

Test(validators, a_validator_and_an_oracle_are_enough_to_find_and_shrink)
{
    put("zero.py", "print(0)\n");
    put("wrong.py", READ_TREE "print(int(any(len(near[v]) > 2 and values[v - 1] > 99 for v in near)))\n");
    const struct run run =
        expect(1, "gauntlet stress " TREE " --oracle zero.py wrong.py --cases 300 --seed 1 --jobs 1");
    assert_contains(run.out, "Smallest input found (size 4");
    assert_contains(run.out, "100");
    assert_contains(run.out, "drawn from the validator");
}

Test(validators, test_cases_and_permutations_shrink)
{
    put("given.in", "3\n2\n1 2\n9\n4 1 2 9 3 7 5 8 6\n3\n1 3 2\n");
    const char *falls_twice =
        READ_NUMBERS "print(int(any(a > b > c for p in rows[2::2] for i, a in enumerate(p)\n"
                     "    for j, b in enumerate(p[i:], i) for c in p[j:])))\n";
    cr_assert_str_eq(shrunk(PERMUTATIONS, falls_twice, "given.in"), "1\n3\n3 2 1\n");
}

Test(validators, loops_shrink)
{
    put("given.in", "5 900\n17 18\n640 700\n3 4\n1 2\n0 0\n");
    cr_assert_str_eq(shrunk(PAIRS, READ_NUMBERS "print(int(any(a > 600 for a, b in rows)))\n", "given.in"),
                     "601 602\n0 0\n");
}

Test(validators, rows_and_columns_shrink)
{
    put("given.in", "4 7\n.#.....\n..S.E#.\n.......\n#.#.#.#\n");
    const char *input = shrunk(MAZE, "import sys\nprint(int('S.E' in sys.stdin.read()))\n", "given.in");
    cr_assert(g_str_equal(input, "2 3\n###\nS.E\n") || g_str_equal(input, "2 3\nS.E\n###\n"), "%s", input);
}

Test(validators, an_oracle_that_crashes_on_a_drawn_input_does_not_end_the_run)
{
    put("strict.py", READ_NUMBERS "assert rows[0][1] < 900\nprint(0)\n");
    put("zero.py", "print(0)\n");
    const struct run run =
        expect(0, "gauntlet stress " PAIRS " --oracle strict.py zero.py --cases 30 --seed 1 --jobs 1");
    cr_assert(strstr(run.out, "crashed") || strstr(run.out, "it failed (AssertionError)"), "%s", run.out);
}

Test(validators, generators_come_first_and_lend_their_words)
{
    expect(0, "mkdir p; cp fixtures/validators/names.cpp p/validator.cpp");
    put("p/sample-1.in", "2\nnorth\nnorth\n");
    put("p/generator.py", "import sys\nprint('1\\nsouth')\nprint(sys.argv[1], file=sys.stderr)\n");
    cr_assert_str_eq(expect(0, "gauntlet gen p --seed 1").out, "1\nsouth\n");
    const struct run drawn =
        expect(0, "gauntlet gen p --family validator:random --seed 1 | LC_ALL=C sort -u");
    cr_assert_str_eq(drawn.out, "40\nnorth\nsouth\n");
}

Test(validators, our_header_is_as_strict_as_testlib)
{
    static const char *const invalid[] = {
        "01 1.5 ab",  "-0 1.5 ab",  "+1 1.5 ab",  "-6 1.5 ab", "1000000000001 1.5 ab",
        "1 1 ab",     "1 1.555 ab", "1 10.1 ab",  "1 01.5 ab", "1 1.5 abca",
        "1 1.5 abNO", "1 1.5 ad",   "1 1.5 ab 7", "1 1.5",
    };
    put("a.in", "-5 0.25 NO\n");
    put("b.in", "1000000000000 10.0 cab\n");
    expect(0, "gauntlet validate --validator \"$ROOT\"/tests/fixtures/validators/forms.cpp a.in b.in");
    for (size_t i = 0; i < COUNT(invalid); i++)
        expect(1,
               "echo '%s' >c.in; gauntlet validate --validator \"$ROOT\"/tests/fixtures/validators/forms.cpp "
               "c.in",
               invalid[i]);
}

/* Each verdict is that of the real header. */
Test(validators, our_header_is_as_lenient_as_testlib)
{
    put("v.cpp",
        "#include \"testlib.h\"\n"
        "int main() {\n"
        "    registerValidation();\n"
        "    inf.readDouble(0.0, 1.0); inf.readSpace();\n"
        "    inf.readInts(2, 1); inf.readSpace();\n"
        "    inf.readLongs(1, 1); inf.readSpace();\n"
        "    inf.readReals(1, 1); inf.readSpace();\n"
        "    inf.readTokens(1, 0); inf.readSpace();\n"
        "    std::vector<unsigned long long> big = inf.readLongs(1, 1ULL, ULLONG_MAX); inf.readSpace();\n"
        "    inf.readToken(\"a{2,}\"); inf.readEoln();\n"
        "    ensure(inf.readChar() == (char)EOFC);\n"
        "    inf.readEof();\n"
        "}\n");
    put("a.in", "1e-3 -2 0 0 -1E+2 x 18446744073709551615 aa\n");
    put("b.in", "+.5 0 0 0 5. x 1 aa\n");
    expect(0, "gauntlet validate --validator v.cpp a.in b.in");
    static const char *const invalid[] = {"0x0 0 0 0 0 x 1 aa", "nan 0 0 0 0 x 1 aa", "1e1 0 0 0 0 x 1 aa",
                                          "0 0 0 0 0 x 0 aa", "0 0 0 0 0 x 1 aaa"};
    for (size_t i = 0; i < COUNT(invalid); i++)
        expect(1, "echo '%s' >c.in; gauntlet validate --validator v.cpp c.in", invalid[i]);
}

Test(validators, a_tree_that_no_check_asks_for_is_drawn_and_shrunk_as_one)
{
    expect(0, "mkdir p; grep -v 'ensuref\\|leader.root' fixtures/validators/tree.cpp >p/validator.cpp");
    put("is_tree.py", READ_TREE "seen = [1]\nfor u in seen:\n    seen += set(near[u]) - set(seen)\n"
                                "print(int(len(seen) == n))\n");
    put("one.py", "print(1)\n");
    expect(0, "gauntlet stress p --oracle is_tree.py one.py --size 5 --cases 400 --seed 1 --jobs 1");
    put("given.in", "5\n0 0 0 0 0\n1 2\n2 3\n3 4\n3 5\n");
    const char *fork = shrunk("p", READ_TREE "print(int(max(map(len, near.values())) > 2))\n", "given.in");
    cr_assert(g_str_has_prefix(fork, "4\n"), "%s", fork);

    put("p/sample-1.in", "3\n0 0 0\n1 2\n1 2\n");
    expect(1, "gauntlet stress p --oracle is_tree.py one.py --family validator:random --size 5 --cases 99 "
              "--seed 1");
}

/* It has one function more than ours, and one value less. */
static const char other_testlib[] =
    "#ifndef _TESTLIB_H_\n#define _TESTLIB_H_\n"
    "#include <cstdio>\n#include <cstdlib>\n"
    "inline void registerValidation() {}\ninline void rarity() {}\n"
    "static struct {\n"
    "    void readInt(int low, int high) {\n"
    "        int x;\n"
    "        if (scanf(\"%d\", &x) != 1 || x < low || x > high || x == 7) exit(3);\n"
    "    }\n"
    "    void readEoln() {}\n    void readEof() {}\n"
    "} inf;\n#endif\n";

#define ONE_NUMBER(extra)                                                                                    \
    "#include \"testlib.h\"\n"                                                                               \
    "int main() { registerValidation(); inf.readInt(1, 50); inf.readEoln(); inf.readEof(); " extra "}\n"

Test(validators, the_real_header_has_the_last_word)
{
    put("testlib.h", other_testlib);
    put("v.cpp", ONE_NUMBER(""));
    put("zero.py", "print(0)\n");
    put("wrong.py", "print(int(int(input()) >= 7))\n");
    const struct run run = expect(
        1,
        "gauntlet stress --validator v.cpp --oracle zero.py wrong.py --cases 300 --seed 1 --jobs 1 --json");
    assert_field(run, "results.0.input", "8\n");
}

Test(validators, one_that_our_header_cannot_build_runs_as_it_is)
{
    expect(0, "mkdir p");
    put("p/validator.cpp", ONE_NUMBER("rarity();"));
    put("p/sample-1.in", "20\n");
    assert_contains(expect(2, "gauntlet list p").err, "--testlib");
    put("p/testlib.h", other_testlib);
    const struct run run = expect(0, "gauntlet list p");
    assert_contains(run.err, "cannot be run backwards");
    assert_contains(run.out, "validator:random");
}

Test(validators, a_format_that_starves_is_fed_by_the_validator)
{
    put("f", "n=int(2, 50) m=int(2, 50)\ngrid(n, m, \".#SE\")\n");
    expect(0, "gauntlet gen --format f " MAZE " --family validator --seed 1 >drawn.in");
    expect(0, "head -n 1 drawn.in | grep -qx '50 50' && python3 fixtures/validators/maze.py <drawn.in");
}

Test(validators, a_generator_of_tiny_inputs_does_not_stand_in_for_the_largest_one)
{
    put("zero.c", "int main(void) { return 0; }\n");
    put("quick.py", "print('2\\n1 1\\n1 2')\n");
    put("slow.py", "import os, time\ntime.sleep(1.1 * (os.getenv('GAUNTLET_SIZE') == '20000'))\nprint('2\\n1 "
                   "1\\n1 2')\n");
    const struct run counted =
        expect(0, "gauntlet stress " TREE " --generator quick.py zero.c --cases 2 --json");
    assert_field(counted, "results.0.max_size_run", "20000");
    const struct run late =
        expect(0, "gauntlet stress " TREE " --generator slow.py zero.c --seconds 0.001 --jobs 1 --json");
    assert_field(late, "results.0.max_size_run", "20000");
}
