/* The search, its jobs and shards, and stored cases. */
#include "tests/support/shell.h"

SHELL_SUITE(search);

Test(search, reports_the_same_failure_for_any_number_of_jobs)
{
    const char *command = "gauntlet-mutants stress baseball deaf_spot --seed 5 --cases 50000 --json";
    const struct run one = expect(1, "%s --jobs 1", command);
    const struct run many = expect(1, "%s --jobs 5", command);
    static const char *const same[] = {"results.0.case", "results.0.cases", "results.0.input",
                                       "results.0.saved"};
    for (size_t i = 0; i < COUNT(same); i++)
        assert_field(many, same[i], field(one, same[i]));
}

/* One job is held up until it is stopped, and the other finds a wrong answer. */
Test(search, a_failure_stops_the_other_jobs)
{
    make_sum_problem();
    put("mine.py", "import os, time\ntry:\n    os.mkdir(os.environ['FIRST'])\n    time.sleep(500)\n"
                   "except FileExistsError:\n    print(-1)\n");
    const struct run run =
        expect(1, "FIRST=$PWD/first timeout -s KILL 100 gauntlet stress sum mine.py --no-confine "
                  "--jobs 2 --size 5 --time-limit 500 --json");
    assert_field(run, "results.0.verdict", "WA");
}

Test(search, shards_are_disjoint_and_add_up_to_the_whole)
{
    make_sum_problem();
    put("log.py", "import os\nn, row = input(), input()\nopen(os.environ['LOG'], 'a').write(row + "
                  "'\\n')\nprint(sum(map(int, row.split())))\n");
    const char *command = "gauntlet stress sum log.py --no-confine --seed 3 --cases 100 --size 5";
    expect(0, "LOG=$PWD/whole %s && for i in 1 2 3; do LOG=$PWD/parts %s --shard $i/3 || exit; done", command,
           command);
    expect(0, "test $(wc -l < whole) = 100 && diff <(sort whole) <(sort parts)");
}

Test(search, the_recipe_for_gnu_parallel_works)
{
    require("parallel");
    const struct run run = expect(0, "export HOME=$PWD; cp examples/candy/right.cpp mine.cpp;"
                                     "eval \"$(grep '^parallel ' \"$ROOT/docs/finding-a-bug.md\" | sed "
                                     "'s/--cases [0-9]*/--cases 200/')\"");
    expect(0, "test $(grep -c '^AC mine.cpp: passed 25 cases' <<'END'\n%sEND\n) = 8", run.out);
}

Test(search, exhaustive_counts_every_valid_input)
{
    const struct run run = expect(0, "gauntlet stress baseball --exhaustive --json");
    assert_field(run, "results.0.cases", "4032");
    assert_field(run, "results.0.complete", "true");
    expect(2, "gauntlet stress candy --exhaustive --size 9");
}

Test(search, every_family_gets_the_maximum)
{
    const struct run run = expect(0, "gauntlet stress candy local --cases 400 --json");
    assert_field(run, "results.0.max_size", "50");
    assert_field(run, "results.0.left_out", "[]");
    const struct run listed = expect(0, "gauntlet list candy --json");
    const json_t *result = json_array_get(json_object_get(run.json, "results"), 0);
    const json_t *problem = json_array_get(json_object_get(listed.json, "problems"), 0);
    const size_t families = json_array_size(json_object_get(problem, "families"));
    cr_assert_gt(families, 1);
    cr_assert_eq(json_array_size(json_object_get(result, "families")), families);
    cr_assert_geq(number(run, "results.0.large_cases"), families - 1);
}

Test(search, earlier_failures_come_first_and_are_never_replaced)
{
    const struct run first =
        expect(1, "gauntlet-mutants stress candy last_column --seed 1 --cases 10000 --json");
    const char *saved = field(first, "results.0.saved");
    cr_assert_str_eq(get(saved), field(first, "results.0.input"));
    const struct run second = expect(1, "gauntlet-mutants stress candy last_column --seconds 100 --json");
    assert_field(second, "results.0.origin", saved);
    expect(0, "cp %s copy.in; echo other > %s", saved, saved);
    const struct run third = expect(1, "gauntlet-mutants shrink candy last_column copy.in --json");
    cr_assert_str_neq(field(third, "results.0.saved"), saved);
    cr_assert_str_eq(get(saved), "other\n");
}

Test(search, shrink_takes_a_large_board_down_to_3)
{
    expect(0, "gauntlet gen candy --seed 1 > big.in");
    const struct run run =
        expect(1, "gauntlet-mutants shrink candy no_undo big.in --seed 1 --seconds 100 --json");
    assert_field(run, "results.0.original_size", "50");
    assert_field(run, "results.0.size", "3");
    expect(0, "gauntlet shrink candy local big.in");
}

Test(search, test_reads_out_and_ans_and_asks_the_oracle_for_the_rest)
{
    expect(0, "mkdir -p t/secret; for n in t/a t/secret/b t/c; do printf '3\\r\\nccp\\r\\nccp\\r\\nppc' > "
              "$n.in; done;"
              "echo 3 > t/a.out; echo 9 > t/secret/b.ans");
    put("strict.py", "import sys\nassert sys.stdin.buffer.read() == b'3\\nCCP\\nCCP\\nPPC\\n'\nprint(3)\n");
    const struct run run = expect(1, "gauntlet test candy strict.py t --json");
    assert_field(run, "results.0.cases", "3");
    assert_field(run, "results.0.tests.0.verdict", "AC");
    assert_field(run, "results.0.tests.1.verdict", "AC");
    assert_field(run, "results.0.origin", "t/secret/b.in");
    assert_field(run, "results.0.expected", "9\n");
}
