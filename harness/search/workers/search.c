#include "harness/search/workers/search.h"

#include "harness/base/interrupt.h"
#include "harness/base/linux/system.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/programs/run/machine.h"
#include "harness/search/workers/journal.h"
#include "harness/search/workers/supervisor.h"

#include <errno.h>

#include <unistd.h>

struct search {
    const struct plan *plan;
    struct result *results;
    size_t count;
    struct search_shared *shared;
    struct kept kept;
    struct worker_args workers[MAX_JOBS];
    unsigned journals; /* that are open */
    struct harness_error *harness_error;
};

static bool is_first_of_gen(const struct plan *plan, const struct request *request)
{
    return request->family && request->is_exact && request->sweep_position == 0 && plan->cap == 0 &&
           request->seed == plan_request(plan, request->family, request->size, 0).seed;
}

static void note_provenance(const struct plan *plan, const struct provenance *provenance,
                            struct result *result)
{
    result->request = provenance->request;
    result->request.deadline = 0;
    result->family = provenance_family(provenance, plan->problem);
    result->is_large = provenance->is_large;
    result->gen_makes_input = provenance->is_large && is_first_of_gen(plan, &provenance->request);
    if (provenance->change)
        result->change = g_strdup_printf("%s, %s", provenance->root, provenance->change);
}

static bool take_failure(const struct search *search, struct journal_entry *entry)
{
    struct result *result = &search->results[entry->solution];
    struct error *error = &search->harness_error->error;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, search->plan->problem);
    if (!testcase_parse(&testcase, "the format is ambiguous; a failing input does not read back",
                        entry->input, error))
        return harness_error_blame_input(search->harness_error, &testcase);
    text_copy(testcase.answer, entry->answer);
    testcase.has_answer = testcase.answer_is_oracles = entry->has_answer;

    enum repetition repetition = entry->repetition;
    if (!entry->is_confirmed && !interrupted() &&
        !solution_confirm(result->solution, &testcase, &entry->outcome, &repetition, error))
        return false;
    result_record(result, &testcase, &entry->outcome, repetition != REPEATS);
    result->k = (int64_t)entry->k;
    note_provenance(search->plan, &entry->provenance, result);
    return true;
}

static void take_harness_error(struct harness_error *harness_error, const struct journal_entry *entry)
{
    error_set(&harness_error->error, "%s", entry->outcome.errors->str);
    harness_error->has_input = entry->has_input;
    text_copy(harness_error->input, entry->input);
}

/* Of all that the workers met, only the lowest failing case of each solution counts. */
static bool read_journal(const struct search *search, int journal)
{
    const struct search_shared *shared = search->shared;
    AUTO(journal_entry) entry = journal_entry_new();
    for (size_t offset = 0; journal_read(journal, &offset, &entry);) {
        if (entry.solution == JOURNAL_HARNESS_ERROR) {
            if (entry.k == shared->harness_failed_at)
                take_harness_error(search->harness_error, &entry);
        } else if (entry.repetition == DISPUTED) {
            result_doubt(&search->results[entry.solution], entry.outcome.message, entry.input);
        } else if (entry.k == shared->failed_at[entry.solution] && !take_failure(search, &entry)) {
            return false;
        }
    }
    return true;
}

static bool read_journals(const struct search *search)
{
    for (unsigned i = 0; i < search->journals; i++)
        if (!read_journal(search, search->workers[i].journal))
            return false;
    return true;
}

/* An error of the harness matters only to a solution that has not failed. */
static bool every_solution_has_verdict(const struct search *search)
{
    const struct search_shared *shared = search->shared;
    for (size_t i = 0; i < search->count; i++) {
        const bool search_went_through =
            shared->failed_at[i] == NO_CASE && shared->harness_failed_at == NO_CASE;
        if (!search_went_through && !result_failed(&search->results[i]))
            return false;
    }
    return true;
}

static void add_up(const struct search *search, size_t index)
{
    const struct plan *plan = search->plan;
    struct result *result = &search->results[index];
    struct skipped_cases *skipped = &result->skipped;
    const uint64_t earlier = result->generated.cases;

    skipped->given_up |= oracle_families_given_up(plan->problem);
    skipped->left_out |= tour_left_out(search->shared->slots->schedule.tour, plan);
    skipped->is_complete = plan->is_exhaustive && !interrupted();
    for (unsigned i = 0; i < plan->jobs; i++) {
        const struct worker_slot *slot = &search->shared->slots[i];
        pass_stats_merge(&result->generated, &slot->passed[index]);
        skipped->refused += slot->skipped.refused;
        skipped->unanswered += slot->skipped.unanswered;

        skipped->unchecked |= slot->skipped.unchecked;
        skipped->is_complete &= slot->skipped.is_complete && slot->skipped.unanswered == 0;
    }
    /* Past its range, the oracle may have agreed by chance. */
    if (plan->problem->checkers->len == 0 || plan->problem->record->checker.needs_answer)
        result->generated.answered_sizes.high =
            MIN(result->generated.answered_sizes.high, oracle_max_size(plan->problem));

    /* Other jobs may have run ahead of the failure. The count must not depend on how many there were. */
    if (plan_is_counted(plan) && result->k >= 0 && search->shared->failed_at[index] == (uint64_t)result->k)
        result->generated.cases = MIN(result->generated.cases, earlier + (uint64_t)result->k / plan->shards);
}

static void prepare_shared(const struct search *search, double start)
{
    struct search_shared *shared = search->shared;
    shared->harness_failed_at = NO_CASE;
    for (size_t i = 0; i < search->count; i++)
        shared->failed_at[i] = result_failed(&search->results[i]) ? 0 : NO_CASE;
    tour_init(&shared->tour, search->plan);
    for (unsigned i = 0; i < search->plan->jobs; i++) {
        shared->slots[i].k = NO_CASE;
        schedule_init(&shared->slots[i].schedule, search->plan, i, &shared->tour,
                      search->kept.samples->len > 0, start);
    }
}

static bool prepare_workers(struct search *search, void *typed_inputs, size_t typed_bytes)
{
    for (unsigned i = 0; i < search->plan->jobs; i++) {
        const int journal = system_memory_file("journal");
        if (journal < 0)
            return fail(&search->harness_error->error, "cannot start a worker: %s", machine_explain(errno));
        search->workers[search->journals++] = (struct worker_args){
            .plan = search->plan,
            .results = search->results,
            .count = search->count,
            .shared = search->shared,
            .slot = &search->shared->slots[i],
            .kept = &search->kept,
            .typed = (char *)typed_inputs + i * typed_bytes,
            .journal = journal,
        };
    }
    return true;
}

static bool run_workers(struct search *search)
{
    struct error trouble;
    const bool went_well = supervise_workers(search->plan, search->workers, &trouble);
    error_set(&search->harness_error->error, "a worker could not report what it found");
    const bool was_read = read_journals(search);
    for (size_t i = 0; i < search->count; i++)
        add_up(search, i);
    if (!went_well)
        search->harness_error->error = trouble;
    return interrupted() || (went_well && was_read && every_solution_has_verdict(search));
}

bool search(const struct plan *plan, double start, struct result *results, size_t count,
            struct harness_error *harness_error)
{
    g_assert(0 < plan->jobs && plan->jobs <= MAX_JOBS && count <= MAX_SOLUTIONS);
    const size_t padding = 128; /* so that no two workers write to one cache line */
    const size_t shared_bytes = sizeof(struct search_shared) + plan->jobs * sizeof(struct worker_slot);
    const size_t typed_bytes = problem_typed_bytes(plan->problem) + padding;
    const size_t bytes = shared_bytes + plan->jobs * typed_bytes;
    struct search state = {
        .plan = plan,
        .results = results,
        .count = count,
        .shared = memory_shared(bytes),
        .harness_error = harness_error,
    };
    kept_init(&state.kept, plan->problem, plan->changes_inputs);
    prepare_shared(&state, start);
    bool ok = prepare_workers(&state, (char *)state.shared + shared_bytes, typed_bytes);
    if (ok)
        ok = run_workers(&state);
    for (unsigned i = 0; i < state.journals; i++)
        close(state.workers[i].journal);
    kept_free(&state.kept);
    memory_unshare(state.shared, bytes);
    return ok;
}
