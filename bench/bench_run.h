/* One problem's benchmark while it runs: what bench.c shares with the two ways of timing. */
#pragma once

#include "bench/bench.h"
#include "bench/trial_set.h"

struct bench_run {
    const struct bench_plan *plan;
    struct result *results; /* one for each of the set's solutions */
    struct trial_set set;
    GPtrArray *climbed; /* of struct climbed_input */
    struct harness_error *harness_error;
};

/* Notes in the set which solutions have failed. A process that has only timed out is not wrong. */
void bench_run_note_failures(struct bench_run *run);

/* Makes the k-th input of a family's trial. NO means that the validator refused every draw. */
enum check_result bench_run_generate(const struct bench_run *run, const struct trial *trial, uint64_t k,
                                     struct testcase *testcase);

/* Says where the solution's failure, which has just been recorded, came from. */
void bench_run_note_origin(struct bench_run *run, const struct trial *trial, size_t solution);

/* These fill the set with trials, within `seconds`, or a default for 0. If `climbed` is not NULL, they time
 * only those trials. They return false if the harness failed. */
bool time_calls(struct bench_run *run, const GPtrArray *climbed, double seconds);
bool time_processes(struct bench_run *run, const GPtrArray *climbed, double seconds);

/* climb.c: once the families have been timed, looks for a slower input for each solution, in `seconds` for
 * them all. Returns the trials that it added to the set, in a list that the caller frees. */
GPtrArray *climb_for_slowest(struct bench_run *run, double seconds);
void climbed_input_free(void *pointer);

/* rows.c. The labels are the solutions' names, made distinct; the caller frees them. */
GPtrArray *bench_run_labels(const struct bench_run *run);
void bench_run_add_rows(struct bench_run *run, GPtrArray *timings);
