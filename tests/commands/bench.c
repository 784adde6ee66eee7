/* bench, report and compare. These check what is written, and never how long anything took. */
#include "tests/support/shell.h"

SHELL_SUITE(bench);

#define BRIEF "--family random --size 4 --seconds 0.05 --json"

Test(bench, rows_have_the_documented_fields_and_unique_names)
{
    const struct run run = expect(0, "gauntlet bench candy local local rescan " BRIEF);
    assert_field(run, "benchmarks.0.name", "candy/local/random/4");
    assert_field(run, "benchmarks.0.comparison", "baseline");
    assert_field(run, "benchmarks.1.name", "candy/local#2/random/4");
    assert_field(run, "benchmarks.1.solution", "local");
    assert_field(run, "benchmarks.2.mode", "call");
    assert_field(run, "benchmarks.2.time_unit", "ns");
    cr_assert(number(run, "benchmarks.2.real_time_low") <= number(run, "benchmarks.2.real_time") &&
              number(run, "benchmarks.2.real_time") <= number(run, "benchmarks.2.real_time_high"));
    cr_assert(number(run, "benchmarks.2.floor_time") > 0 && number(run, "benchmarks.2.cpu_time") > 0);
    cr_assert_geq(number(run, "benchmarks.2.inputs"), 1024);
    cr_assert_str_eq(get(field(run, "saved")), run.out);
}

Test(bench, a_run_writes_every_file_and_destroys_none)
{
    expect(0,
           "for i in 1 2; do gauntlet bench baseball --family outs --max-size 8 --seconds 0.1 || exit; done");
    expect(0,
           "set -- gauntlet-out/bench/*; test $# = 2 && cd $2 && for f in index.html results.{json,csv,md} "
           "baseball-{worst,growth}.{gp,dat,svg,png}; do test -s $f || exit; done; grep -q exponent "
           "results.json &&"
           "gnuplot baseball-growth.gp | grep -q '</svg>' && ! grep -E '(src|href)=\"[^d]' index.html");
}

Test(bench, a_wrong_solution_gets_a_verdict_and_no_timing)
{
    const struct run run = expect(1, "gauntlet-mutants bench candy line_end_lost local " BRIEF);
    assert_field(run, "failed.0.solution", "line_end_lost");
    assert_field(run, "failed.0.verdict", "WA");
    assert_field(run, "benchmarks.0.solution", "local");
    assert_field(run, "benchmarks.0.comparison", "baseline");
    cr_assert_eq(json_array_size(json_object_get(run.json, "benchmarks")), 1);
}

Test(bench, beside_a_program_a_variant_is_a_process_too)
{
    const struct run run = expect(0, "gauntlet bench candy local examples/candy/right.py " BRIEF);
    assert_field(run, "benchmarks.0.mode", "process");
    assert_field(run, "benchmarks.1.mode", "process");
    cr_assert(number(run, "benchmarks.1.peak_memory") > MEBIBYTE &&
              number(run, "benchmarks.1.time_limit_share") > 0);
}

Test(bench, a_name_stays_text_everywhere)
{
    static const char name[] = "=a_b `touch ran` \"q\" 'r' <b>1&@x {flags} 풀이.py";
    put(name, get("examples/candy/right.py"));
    const struct run run = expect(0, "gauntlet bench candy =* --family random --size 3,4 --seconds 0.05");
    assert_contains(run.out, name);
    expect(0, "mv gauntlet-out/bench/* r; test -z \"$(find . -name ran)\"");
    assert_contains(get("r/results.csv"), ",\"'=a_b `touch ran` \"\"q\"\" 'r' <b>1&@x {flags} 풀이.py\",");
    assert_contains(get("r/index.html"),
                    "=a_b `touch ran` &quot;q&quot; 'r' &lt;b&gt;1&amp;@x {flags} 풀이.py");
    assert_lacks(get("r/index.html"), "<b>");
    const struct run drawn =
        expect(0, "for f in r/*.svg; do python3 -X utf8 -c 'import sys, xml.etree.ElementTree as x;"
                  "print(*x.parse(sys.argv[1]).getroot().itertext())' $f | grep -cF \"$(echo =*)\"; done");
    cr_assert_str_eq(drawn.out, "1\n1\n");
}

Test(bench, a_png_with_no_font_is_skipped_with_a_warning)
{
    expect(0, "sed 's/local/풀이/g' fixtures/format-1/results.json > r.json; mkdir bin; ln -s /bin/false "
              "bin/fc-list");
    const struct run run = expect(0, "PATH=$PWD/bin:$PATH gauntlet report r.json");
    assert_contains(run.err, "candy-worst.png is skipped");
    expect(0, "cd gauntlet-out/report/*; test -s candy-worst.svg && test ! -e candy-worst.png");
}

Test(bench, without_gnuplot_the_rest_is_still_written)
{
    const struct run run = expect(0, "PATH=/nowhere build/gauntlet bench candy local " BRIEF);
    assert_contains(run.err, "apt-get install gnuplot-nox");
    expect(0, "cd gauntlet-out/bench/*; test -s results.json -a -s results.md -a -s index.html");
}

Test(bench, stored_files_of_format_1_open)
{
    const struct run run = expect(0, "gauntlet report fixtures/format-1/results.json");
    assert_contains(run.out, "On candy at size 50, local is the faster");
    expect(0, "cmp gauntlet-out/report/*/results.json fixtures/format-1/results.json");
    const struct run replay =
        expect(1, "gauntlet test candy examples/candy/wrong.py --out fixtures/format-1 --json");
    assert_field(replay, "results.0.origin", "fixtures/format-1/candy/475e3412.in");
    expect(0, "gauntlet test candy local fixtures/format-1/candy");
}

Test(bench, damaged_or_newer_results_get_a_clear_error)
{
    static const char *const cases[][2] = {
        {"head -c 700", "damaged"},
        {"sed 's/\"format\": 1/\"format\": 2/'", "newer"},
        {"sed 's/\"real_time\": .*/\"real_time\": 0,/'", "real_time"},
        {"sed 's/\"family\": \"random\"/\"family\": null/'", "family"},
        {"sed 's/\"name\": .*/\"name\": \"x\",/'", "two rows"},
        {"echo '[]' || cat", "not the results"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct run run = expect(
            2, "{ %s; } < fixtures/format-1/results.json > r.json; gauntlet report r.json", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
        expect(2, "gauntlet compare fixtures/format-1/results.json r.json");
    }
}

static void put_results(const char *path, const char *cpu, double time, double noise)
{
    char *json =
        g_strdup_printf("{\"format\": 1, \"context\": {\"cpu\": \"%s\"}, \"benchmarks\": [{\"name\": "
                        "\"p/s/f/1\", \"problem\": \"p\", "
                        "\"solution\": \"s\", \"family\": \"f\", \"size\": 1, \"mode\": \"call\", "
                        "\"real_time\": %g, \"real_time_low\": %g, "
                        "\"real_time_high\": %g, \"time_unit\": \"ns\", \"floor_time\": 1, "
                        "\"speedup\": 1, \"comparison\": \"baseline\"}]}",
                        cpu, time, time - noise, time + noise);
    put(path, json);
    free(json);
}

Test(bench, compare_needs_a_slowdown_past_both_threshold_and_noise)
{
    put_results("old", "A", 100, 1);
    put_results("slower", "A", 110, 1);
    put_results("noisy", "B", 110, 15);
    const struct run run = expect(1, "gauntlet compare old slower");
    assert_contains(run.out, "+10.0%");
    cr_assert_str_empty(run.err);
    expect(0, "gauntlet compare old slower --threshold 12");
    expect(0, "gauntlet compare slower old");
    const struct run noisy = expect(0, "gauntlet compare old noisy --json");
    assert_field(noisy, "results.0.comparison", "inconclusive");
    assert_contains(noisy.err, "different machines");
    expect(2, "gauntlet compare old fixtures/format-1/results.json");
}

Test(bench, an_interrupted_run_is_called_partial)
{
    const struct run run = expect(
        0, "sed '1a \"interrupted\": true,' fixtures/format-1/results.json > r.json; gauntlet report r.json");
    assert_contains(run.out, "interrupted");
    expect(0, "grep -q interrupted gauntlet-out/report/*/index.html");
}

static size_t length_of(struct run run, const char *list)
{
    return json_array_size(json_object_get(run.json, list));
}

static void put_counting_problem(void)
{
    put("input.format", "n = int(1, 1000)\narray(n, int(1, 9))\n");
    put("count.c", "#include <stdio.h>\n"
                   "int main(void) { int n; scanf(\"%d\", &n);\n"
                   "#ifdef SLOW\n while (n > 500) ;\n#endif\n"
                   "#ifdef WRONG\n n += n > 500;\n#endif\n"
                   "  printf(\"%d\\n\", n); }\n");
}

#define COUNTING "gauntlet bench --format input.format --family random --seed 1 --jobs 1"

Test(bench, no_oracle_is_needed_and_a_disagreement_is_a_finding)
{
    put_counting_problem();
    const struct run alone = expect(0, COUNTING " count.c --size 1000 --seconds 0.1 --json");
    assert_field(alone, "checked.0.verdict", "OK");
    assert_field(alone, "benchmarks.0.checked", "false");
    const struct run run =
        expect(1, COUNTING " count.c 'count.c@cc -DWRONG' --size 1000 --seconds 0.1 --json");
    assert_field(run, "failed.0.verdict", "DIFF");
}

Test(bench, a_disagreement_beyond_the_oracle_is_undecided_and_saved)
{
    put_counting_problem();
    const struct run run =
        expect(2, COUNTING " --oracle count.c --oracle-max-size 5 count.c 'count.c@cc -DWRONG' "
                           "--size 1000 --seconds 0.1 --json");
    assert_field(run, "failed.0.verdict", "UNDECIDED");
    expect(0, "head -n 1 gauntlet-out/disputed/*/*.in | grep -x 1000");
}

Test(bench, a_solution_that_is_only_too_slow_keeps_its_smaller_sizes)
{
    put_counting_problem();
    const struct run run =
        expect(1, COUNTING " --oracle count.c 'count.c@cc -DSLOW' count.c --time-limit 0.1 "
                           "--size 10,30,100,1000 --seconds 0.1 --json");
    assert_field(run, "failed.0.verdict", "TLE");
    assert_field(run, "timeouts.0.solution", "count.c@cc -DSLOW");
    assert_field(run, "benchmarks.0.solution", "count.c@cc -DSLOW");
    assert_field(run, "benchmarks.1.comparison", "baseline");
    cr_assert_eq(length_of(run, "benchmarks"), 3 + 4);
    expect(0, "cd gauntlet-out/bench/*; grep -q 'TLE at' *-growth.svg && grep -q 'limit 100 ms' *-growth.svg "
              "*-worst.svg");
}

Test(bench, given_inputs_are_timed_and_judged)
{
    put_counting_problem();
    expect(0, "mkdir -p t/deep; printf '1\\r\\n5\\r\\n' > t/1.in; echo 1 > t/1.out; "
              "{ echo 600; yes 1 | head -n 600 | xargs; } > t/deep/2.in; echo 600 > t/deep/2.ans");
    const struct run run = expect(1, "gauntlet bench --format input.format count.c 'count.c@cc -DWRONG' "
                                     "--input t --jobs 1 --seconds 0.3 --json");
    assert_field(run, "failed.0.verdict", "WA");
    assert_field(run, "failed.0.origin", "t/deep/2.in");
    const struct run one =
        expect(0, "gauntlet bench --format input.format count.c --input t/1.in --seconds 0.1 --json");
    assert_field(one, "benchmarks.0.family", "t/1.in");
    cr_assert_eq(length_of(one, "benchmarks"), 1);
    assert_contains(expect(2, "mkdir no; gauntlet bench candy local --input no").err, "holds no input");
    assert_contains(expect(2, "gauntlet bench candy local --input t/1.in").err, "t/1.in");
}

Test(bench, a_problem_that_can_make_no_inputs_is_timed_on_its_own)
{
    put_counting_problem();
    const struct run run = expect(0, "mkdir p; cp count.c p/oracle.c; echo 7 > p/sample-1.in; "
                                     "gauntlet bench p count.c --seconds 0.1 --json");
    assert_field(run, "benchmarks.0.family", "p/sample-1.in");
}

Test(bench, grids_get_a_picture_and_families_a_heat_map)
{
    const struct run run =
        expect(0, "gauntlet bench candy local bitboard --family random,checkerboard --size 6 "
                  "--seconds 0.05 --jobs 1 --json");
    assert_field(run, "grids.0.rows", "6");
    expect(0, "cd gauntlet-out/bench/*; test -s candy-grids.png -a -s candy-families.png && "
              "grep -q checkerboard candy-families.svg && grep -q '6×6' candy-grids.svg");
}

/* The second solution takes `ratio` times as long as the first, give or take `spread`. */
static void put_comparison(const char *comparison, double ratio, double spread)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < 2; i++) {
        const double time = i == 0 ? 1e7 : 1e7 * ratio;
        g_string_append_printf(
            rows,
            "%s{\"name\": \"%d\", \"problem\": \"p\", \"solution\": \"src/%c.cpp\", \"family\": \"it's\", "
            "\"size\": 9,"
            "\"mode\": \"process\", \"compared_by\": \"cpu_time\", \"real_time\": %g, \"cpu_time\": %g,"
            "\"cpu_time_low\": 5e6, \"cpu_time_high\": 2e7, \"time_unit\": \"ns\", \"floor_time\": 1, "
            "\"iterations\": 9,"
            "\"speedup\": %g, \"speedup_low\": %g, \"speedup_high\": %g, \"comparison\": \"%s\"}",
            i == 0 ? "" : ",", i, 'a' + i, 3e7 - time, time, 1e7 / time, 1e7 / time / spread,
            1e7 / time * spread, i == 0 ? "baseline" : comparison);
    }
    g_autofree char *json = g_strdup_printf("{\"format\": 1, \"benchmarks\": [%s]}", rows->str);
    put("r.json", json);
}

Test(bench, the_conclusion_goes_by_cpu_time_and_says_how_to_decide_what_is_open)
{
    const char *report = "PATH=/nowhere build/gauntlet report r.json";
    put_comparison("slower", 1.1, 1.02);
    const struct run decided = expect(0, "%s", report);
    assert_contains(decided.out, ", a.cpp is the faster: 10.0 ms of CPU time");
    assert_lacks(decided.out, "Undecided");
    put_comparison("same", 1.001, 1.01);
    assert_contains(expect(0, "%s", report).out, "take the same time");
    put_comparison("inconclusive", 1.1, 1.5);
    const struct run open = expect(0, "%s", report);
    assert_contains(open.out, "too close to tell apart");
    assert_contains(open.out, "run with: --family 'it'\\''s' --size 9 --seconds ");
}

Test(bench, the_input_of_a_climb_is_valid_saved_timed_and_reported)
{
    put("input.format", "array(12, int(0, 99))\n");
    put("idle.c", "int main(void) { return 0; }\n");
    const struct run run =
        expect(0, "gauntlet bench --format input.format idle.c --seconds 2 --seed 1 --json");
    assert_contains(field(run, "benchmarks"), "\"gain\"");
    assert_contains(field(run, "benchmarks"), "climb:idle.c");
    expect(0, "gauntlet validate --format input.format gauntlet-out/slowest/*/*.in");
    assert_contains(
        expect(0, "gauntlet report gauntlet-out/bench/*/results.json; cat gauntlet-out/*/*/results.md").out,
        "A climb found ");
}
