/* Tells the machine's trouble from a program's own. The checks fail, and name the cause, where the
 * machine is or may be at fault: no verdict must be given then. */
#pragma once

#include "harness/run/outcome.h"
#include "harness/support/error.h"

/* As strerror(), but says which limit to raise if there are too few descriptors or processes. */
const char *machine_explain(int error_number);

/* The largest stack that a program can be given. */
uint64_t machine_stack_bytes(void);

/* Looks for a compiler's or a runtime's complaint about the machine in a run that failed. Words that stand
 * in the program's own `source` prove nothing. */
bool machine_check_messages(const struct outcome *outcome, const char *source, struct error *error);

/* Looks for a limit of the shell's (ulimit) that is below the program's, and fits the way it failed. */
bool machine_check_limits(const struct outcome *outcome, struct limits limits, uint64_t stack_bytes,
                          struct error *error);
