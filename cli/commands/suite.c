#include "cli/invocation.h"

bool command_suite(struct invocation *invocation)
{
    return fail(&invocation->harness_error.error, "suite is not available in this build");
}
