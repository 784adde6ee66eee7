/* Comparing a program's output with the answer, for problems that have no checker. */
#pragma once

#include "harness/base/error.h"
#include "harness/judge/problem/scanner.h"
#include "harness/programs/run/outcome.h"

#include <glib.h>

enum compare_mode {
    COMPARE_TOKENS, /* spacing never matters */
    COMPARE_LINES,  /* only spaces at the ends of lines, and blank lines at the end, are forgiven */
    COMPARE_EXACT,  /* all spacing matters */
    COMPARE_BOJ,    /* testcase.ac's: a newline counts as a space, or else a space before one is forgiven */
};

/* Zero-initialised, it compares tokens letter for letter. */
struct comparison {
    enum compare_mode mode;
    bool trims_lines;   /* for COMPARE_BOJ: all spaces at the ends of lines are forgiven */
    bool ignores_case;  /* of ASCII letters */
    bool has_tolerance; /* if so, two numbers match when either of these errors allows it: */
    double absolute_error, relative_error;
};

/* What one source, such as a file or the command line, says about a comparison. Zero says nothing. */
struct comparison_choice {
    bool has_mode, has_case, has_tolerance;
    struct comparison comparison;
};

/* Changes what the choice speaks of, and keeps the rest. */
void comparison_choose(struct comparison *comparison, const struct comparison_choice *choice);

/* Allows that much error, absolute or relative. With 0, numbers are compared as text. Fails for 1 or
 * more, which would pass almost any number. */
bool comparison_set_tolerance(struct comparison *comparison, double tolerance, struct error *error);

/* Reads "tokens", "lines", "exact" or "boj". */
bool compare_mode_parse(const char *name, enum compare_mode *mode, struct error *error);
const char *compare_mode_name(enum compare_mode mode);

/* Undoes what editors and web pages do to a saved answer, as far as the mode allows. If that changes the
 * answer, the output must be tidied too. */
void comparison_tidy(const struct comparison *comparison, GString *text);

bool comparison_accepts(const struct comparison *comparison, const GString *output, const GString *answer);

bool comparison_accepts_token(const struct comparison *comparison, struct slice found, struct slice wanted);

enum difference { DIFFERENCE_NONE, DIFFERENCE_IN_TOKEN, DIFFERENCE_IN_GAP };

/* Leaves both scanners at the next difference. */
enum difference comparison_find_difference(const struct comparison *comparison, struct scanner *found,
                                           struct scanner *wanted);

/* Makes the outcome WA, and says where, unless `output` matches the answer. */
void comparison_judge(const struct comparison *comparison, const GString *output, const GString *answer,
                      struct outcome *outcome);

/* Finds where the first difference begins in each text, in bytes. Returns false if there is none. */
bool comparison_locate(const struct comparison *comparison, const GString *output, const GString *answer,
                       size_t *in_output, size_t *in_answer);

/* For an output that was rejected: the likely cause, and the option that bears on it. NULL if there is
 * nothing to suggest. */
const char *comparison_hint(const struct comparison *comparison, const GString *output,
                            const GString *answer);
