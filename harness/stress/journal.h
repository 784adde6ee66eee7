/* How a worker hands failures to its parent: records appended to a file in memory. */
#pragma once

#include "harness/stress/result.h"

#define JOURNAL_HARNESS_ERROR SIZE_MAX

struct entry {
    size_t solution; /* or JOURNAL_BREAKDOWN, and then `outcome.errors` is the message */
    uint64_t k;
    const struct family *family; /* the same address in every process */
    bool is_flaky, has_input;
    struct outcome outcome;
    GString *input, *answer;
};

bool journal_write(int journal, const struct entry *entry);

/* Reads the entry at `*offset`, and moves past it. False at the end, or at one that was cut short.
 * Zero-initialise the entry, and free it after the last. */
bool journal_read(int journal, size_t *offset, struct entry *entry);

void entry_free(struct entry *entry);
