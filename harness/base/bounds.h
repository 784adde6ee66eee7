/* The limits that docs/reference.md states. Past one of them, the answer is a refusal. */
#pragma once

#include "harness/base/base.h"

#define MAX_INPUT_BYTES (128 * MEBIBYTE)
#define MAX_OUTPUT_BYTES (64 * MEBIBYTE)
#define MAX_SOURCE_BYTES (16 * MEBIBYTE)
#define MAX_RESULTS_BYTES (16 * MEBIBYTE)
#define MAX_FORMAT_BYTES MEBIBYTE

enum {
    MAX_INPUT_VALUES = 32 * 1000 * 1000, /* numbers and letters in one input */
    MAX_FORMAT_DEPTH = 32,               /* of blocks, and of parentheses */
    MAX_FORMAT_NAMES = 256,
    MAX_FORMAT_TOTALS = 16,
    MAX_BRANCHES = 256,
    MAX_POINTS_NOT_IN_LINE = 5000, /* each is held against all the others */
    MAX_EXPRESSION_TERMS = 256,
    MAX_SOLUTIONS = 64,
    MAX_FAMILIES = 128,
    MAX_JOBS = 256,
};
