/* One run of one command. */
#pragma once

#include "cli/options.h"
#include "harness/search/stress/solution_set.h"
#include "reports/json.h"

/* A larger one outranks a smaller. */
enum exit_code { EXIT_FINE = 0, EXIT_FINDING = 1, EXIT_TROUBLE = 2, EXIT_INTERRUPTED = 130 };

struct invocation {
    const char *program; /* as the user typed it */
    struct options options;
    json_t *json;                       /* a command always fills it; main() prints it under --json */
    struct harness_error harness_error; /* why, when a command returns false */
    GArray *skips;                      /* of struct skip */
    bool tests_were_shown;              /* each as it ended, with its failure */
    bool has_finding;
    bool has_doubt; /* some solution has no verdict; `harness_error` says why */
};

/* Each returns false if the work could not be done. */
typedef bool command_function(struct invocation *invocation);

command_function command_list, command_solve, command_validate, command_gen, command_stress, command_test,
    command_shrink, command_bench, command_report, command_compare, command_suite, command_init, command_run,
    command_listen;
