/* How a worker hands failures to its parent: entries appended to a file in memory. */
#pragma once

#include "harness/judge/solution/solution.h"
#include "harness/search/stress/result.h"
#include "harness/search/workers/supply.h"

#define JOURNAL_HARNESS_ERROR SIZE_MAX

struct journal_entry {
    size_t solution; /* or JOURNAL_HARNESS_ERROR, and then `outcome.errors` is the message */
    uint64_t k;
    struct provenance provenance;
    enum repetition repetition;
    bool is_confirmed, has_input, has_answer;
    struct outcome outcome;
    GString *input, *answer;
};

struct journal_entry journal_entry_new(void);
void journal_entry_free(struct journal_entry *entry);

bool journal_write(int journal, const struct journal_entry *entry);

/* Reads the entry at `*offset`, and moves past it. False at the end, or at one that was cut short. */
bool journal_read(int journal, size_t *offset, struct journal_entry *entry);
