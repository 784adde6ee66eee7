/* Cuts a statement into its sections and its samples. */
#pragma once

#include "harness/inputs/statement/facts.h"

enum section {
    SECTION_STORY, /* with all that comes before it, and any notes before the samples */
    SECTION_CONSTRAINTS,
    SECTION_INPUT,
    SECTION_OUTPUT,
    SECTION_REST, /* partial scores, and what is said of the samples */
    SECTIONS,
};

struct page {
    /* Interned. In the section on input, each line of a fenced block has become a quote: "> N M". */
    const char *sections[SECTIONS];
    bool is_plain;         /* nothing marks its formulas */
    bool has_loose_sample; /* nothing marked where an answer ended, and some text was left out of it */
};

/* Takes Markdown, TeX or plain text, in UTF-8 with "\n". Adds the samples to the facts. */
bool page_read(const char *text, struct page *page, struct problem_facts *facts, struct error *error);
