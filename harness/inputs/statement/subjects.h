/* Claims that are no formulas: types, letters and flags. Each function fails unless the draft then obeys. */
#pragma once

#include "harness/inputs/statement/fields.h"
#include "harness/inputs/statement/phrases.h"

/* Applies a claim that has a subject to every field that the subject stands for. */
bool subject_apply(struct name_scope scope, struct claim claim);

/* Takes the elements of one array, the rows (x[i],y[i]), or a list of numbers. */
bool subject_make_distinct(struct name_scope scope, const char *subject);

/* As CLAIM_ROWS says. */
bool subject_flag_rows(struct part *draft, const char *flag);

/* Takes 1<=c[i,j]<=9, where those are the letters of a word. For any other formula it changes nothing. */
bool subject_bound_digits(struct name_scope scope, const char *formula);
