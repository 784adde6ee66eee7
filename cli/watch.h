/* --watch: runs a command again whenever one of its files is saved. */
#pragma once

#include "cli/invocation.h"

/* Each run is a process of its own, which calls `run` and exits with what that returns. So a run that is out
 * of date can be dropped at once, and leaves nothing behind. Returns after Ctrl-C. */
bool watch(struct invocation *invocation, enum exit_code (*run)(struct invocation *invocation));
