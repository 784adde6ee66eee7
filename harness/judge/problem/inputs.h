/* What the engine needs to know of a problem's inputs: how to generate, read, measure and edit them.
 *
 * harness/judge/kinds has a kind for typed structs, for a format, and for opaque text; generators/validator
 * has one for inputs that are drawn from a validator. */
#pragma once

#include "harness/inputs/choices/choices.h"
#include "harness/judge/problem/family.h"

struct problem;

struct input_kind {
    /* Makes an input for a family that has no `generate` of its own. */
    input_generator *generate;

    /* Takes the text as the testcase's input. If it is no input of this kind, it fails, and leaves the text
     * there to be shown. `label` names the text in messages. */
    bool (*read)(struct testcase *testcase, const char *label, const GString *text, struct error *error);
    /* Optional: NULL, or a promise of the statement that the input breaks although it could be read. */
    const char *(*broken_guarantee)(struct testcase *testcase);
    /* Copies the input, in the form that its choices are read from. */
    void (*copy)(struct testcase *to, struct testcase *from);

    /* What --size means: N, or the largest count. */
    int64_t (*size)(struct testcase *testcase);
    /* How many numbers, letters or tokens it has. */
    size_t (*length)(struct testcase *testcase);

    /* A strict order, so that shrinking ends. */
    bool (*is_simpler)(struct testcase *a, struct testcase *b);
    /* Optional: the input in the form that is edited. It must not change while that is in use. An
     * input of an unknown structure has no choices, unless that may be learnt, which can take seconds. */
    struct choices (*choices)(struct testcase *testcase, bool may_learn);

    bool draws_slowly;  /* a draw takes several runs of a program */
    bool size_is_bytes; /* nothing better is known, and so a size that is asked for is only a wish */

    /* Optional, for a kind that keeps state in the problem's `inputs_data`: */
    void (*stop_servers)(const struct problem *problem);
    void (*close)(struct problem *problem);
};
