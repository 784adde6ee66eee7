#include "bench/process_inputs.h"

#include "harness/base/clock.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/problem/judge.h"

#include <inttypes.h>

enum { INPUTS_PER_TRIAL = 3, MOST_KEPT_BYTES = 64 * 1024 * 1024 };

/* The oracle's time: by default, as a share of --seconds, and at least. For one input it gets half of what is
 * left. */
static const double default_oracle_seconds = 6, share_for_oracle = 0.3, least_oracle_seconds = 1;
static const double least_seconds_to_answer = 0.1;

struct trial_inputs {
    struct process_input items[INPUTS_PER_TRIAL];
    struct testcase generated[INPUTS_PER_TRIAL]; /* a given input is only borrowed */
    size_t count;
    bool is_complete; /* it is to have no more */
};

static void trial_inputs_free(void *pointer)
{
    struct trial_inputs *kept = pointer;
    for (size_t k = 0; k < INPUTS_PER_TRIAL; k++) {
        text_free(kept->items[k].first_output);
        testcase_free(&kept->generated[k]);
    }
    g_free(kept);
}

void process_inputs_init(struct process_inputs *inputs, struct bench_run *run, double seconds)
{
    *inputs = (struct process_inputs){
        .run = run,
        .by_trial = g_hash_table_new_full(NULL, NULL, NULL, trial_inputs_free),
        .oracle_seconds =
            seconds > 0 ? MAX(share_for_oracle * seconds, least_oracle_seconds) : default_oracle_seconds,

    };
}

void process_inputs_free(struct process_inputs *inputs)
{
    g_hash_table_unref(inputs->by_trial);
}

static enum reply ask_oracle(struct process_inputs *inputs, const struct family *family,
                             struct testcase *testcase)
{
    const double start = clock_now();
    const double seconds = MAX(inputs->oracle_seconds / 2, least_seconds_to_answer);
    const enum reply reply =
        oracle_ask(testcase, family, seconds / oracle_patience, &inputs->run->harness_error->error);
    inputs->oracle_seconds -= clock_now() - start;
    return reply;
}

static enum check_result make_input(struct process_inputs *inputs, struct trial *trial,
                                    struct trial_inputs *kept)
{
    const double start = clock_now();
    struct testcase *testcase = trial->workload->given;
    if (!testcase) {
        testcase = &kept->generated[kept->count];
        const enum check_result made = bench_run_generate(inputs->run, trial, kept->count, testcase);
        if (made == CHECK_ERROR)
            harness_error_blame_input(inputs->run->harness_error, testcase);
        if (made != CHECK_YES)
            return made;
        inputs->bytes += testcase_text(testcase)->len;
    }
    const double made_at = clock_now();
    const enum reply reply = ask_oracle(inputs, trial->workload->family, testcase);
    if (reply == REPLY_REFUSAL && !trial->workload->given)
        return CHECK_NO;
    if (reply == REPLY_ERROR || reply == REPLY_REFUSAL) {
        harness_error_blame_input(inputs->run->harness_error, testcase);
        return CHECK_ERROR;
    }
    if (!testcase->problem->interactor)
        trial->is_checked &=
            reply == REPLY_ANSWER && !(testcase->answer_is_oracles && problem_has_rival(testcase->problem));
    /* An oracle that gave up will not be asked about the next input. */
    trial->input_seconds = (reply == REPLY_ANSWER ? clock_now() : made_at) - start;
    if (!trial->grid)
        trial->grid = grid_find(testcase_text(testcase));
    kept->items[kept->count++].testcase = testcase;
    trial->inputs = MAX(trial->inputs, kept->count);
    return CHECK_YES;
}

static struct trial_inputs *find_or_add(struct process_inputs *inputs, struct trial *trial)
{
    struct trial_inputs *kept = g_hash_table_lookup(inputs->by_trial, trial);
    if (kept)
        return kept;
    if (inputs->bytes > MOST_KEPT_BYTES) { /* what is needed again will be made again */
        g_hash_table_remove_all(inputs->by_trial);
        inputs->bytes = 0;
    }
    kept = g_new0(struct trial_inputs, 1);
    for (size_t k = 0; k < INPUTS_PER_TRIAL; k++)
        testcase_init(&kept->generated[k], inputs->run->plan->plan.problem);
    g_hash_table_insert(inputs->by_trial, trial, kept);
    return kept;
}

enum check_result process_inputs_get(struct process_inputs *inputs, struct trial *trial,
                                     struct process_input **input)
{
    struct trial_inputs *kept = find_or_add(inputs, trial);
    if (!kept->is_complete) {
        const enum check_result made = make_input(inputs, trial, kept);
        if (made == CHECK_ERROR)
            return CHECK_ERROR;
        kept->is_complete = made == CHECK_NO || trial->workload->given || kept->count == INPUTS_PER_TRIAL;
    }
    if (kept->count == 0) {
        notice(NOTICE_WARNING, "%s at size %" PRId64 " is not timed: no valid input was found",
               trial->workload->name, trial->size);
        trial->has_no_inputs = true;
        return CHECK_NO;
    }
    *input = &kept->items[trial->rounds % kept->count];
    return CHECK_YES;
}
