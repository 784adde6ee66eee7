/* Opens a user's problem: from a folder of any layout, from files that options name, or from both. */
#pragma once

#include "harness/judge/problem/problem.h"

/* What a command will use, and so what must be built or measured. */
enum role {
    ROLE_ORACLE_IF_ANY = 1 << 0,
    ROLE_ORACLE = 1 << 1, /* a problem with none is an error */
    ROLE_GENERATORS = 1 << 2,
    ROLE_VALIDATOR = 1 << 3,
    ROLE_CHECKER = 1 << 4, /* and the interactor */
    ROLE_TIME_LIMIT = 1 << 5,
    ROLE_TESTS = 1 << 6, /* a stored test that cannot be run is an error */
    ROLE_ALL =
        ROLE_ORACLE_IF_ANY | ROLE_GENERATORS | ROLE_VALIDATOR | ROLE_CHECKER | ROLE_TIME_LIMIT | ROLE_TESTS,
};

/* What the user asked for. A file that is named here takes the place of the folder's. Any may be NULL. */
struct problem_request {
    const char *folder, *format, *oracle, *validator, *checker, *interactor;
    const GPtrArray *generators; /* this one is never NULL */
    bool folder_is_implied;      /* it is the current one, which the user did not name */
    char *const *operands;       /* the solutions, and whatever follows them */
    size_t operand_count;
    const struct online_judge *usual_judge; /* for a problem that names none */
    unsigned roles;
    double oracle_seconds;   /* 0 picks a default */
    int64_t oracle_max_size; /* 0 leaves the folder's */
    struct comparison_choice comparison;
};

/* Fills in a problem that has its `options` and `budget`. The families that come from a format or a validator
 * are the caller's to add. */
bool problem_open(struct problem *problem, const struct problem_request *request, struct error *error);

/* A brute force that was only guessed is not built for stored tests, which may all have their answers. This
 * builds it. `seconds` is as in the request. */
bool problem_open_guessed_oracle(struct problem *problem, double seconds, struct error *error);

/* Sets how outputs are compared. Each of these overrides those before it: the layout, a judge that was named,
 * the problem's own settings, and the user's. problem_open() calls it; a built-in problem needs it too. */
void problem_choose_comparison(struct problem *problem, const struct comparison_choice *users);
