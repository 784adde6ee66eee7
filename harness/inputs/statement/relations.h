/* Makes a draft obey formulas, by bounds where it can, and otherwise by require() and total(). What the draft
 * then allows, the formula allows. After a failure, the draft is of no more use. */
#pragma once

#include "harness/inputs/statement/term.h"

/* Takes chains such as 1<=l,r<=N or a!=b, with commas between them. */
bool relation_apply(struct name_scope scope, const char *formula);

/* Takes chains with " or " between them. */
bool relation_require_either(struct name_scope scope, const char *formulas);
