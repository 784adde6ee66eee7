/* The description of a user's problem: its files and settings. The readers in harness/judge/layouts fill it
 * in. */
#pragma once

#include "harness/judge/problem/filed_solution.h"
#include "harness/judge/stored/test_file.h"
#include "harness/programs/run/program.h"

/* How a problem's program is called, and what its exit codes mean. protocol.c has the details. */
enum convention { CONVENTION_TESTLIB, CONVENTION_KATTIS };

enum oracle_kind {
    ORACLE_BRUTE_FORCE, /* may be slow, so it is given up on soon */
    ORACLE_REFERENCE,   /* one of testcase.ac's: fast, but now and then wrong */
    ORACLE_SUBMISSION,  /* an accepted submission of a package */
    ORACLE_RIVAL,       /* with no oracle, the first of several solutions: the others are held against it */
};

/* Owns all that it points to. A setting that the problem does not give is 0. */
struct problem_files {
    char *folder; /* NULL if options name all the files */
    char *origin; /* the real path of the folder, or of the file that stands for the problem */
    char *title, *format;
    bool is_package;

    /* Lists of paths. A generator's may be followed by its arguments. */
    GPtrArray *generators, *validators, *checkers, *interactors;
    GPtrArray *oracles; /* the first that can be built is used; once the problem is open, it is first */
    enum oracle_kind oracle_kind;
    int64_t oracle_max_size; /* the oracle is asked about no larger input */
    enum convention validator_convention, checker_convention, interactor_convention;
    bool needs_checker;
    bool trims_for_checker; /* the checker counts on getting no white space at the ends of lines or texts */

    struct test_files tests;
    GPtrArray *gaps;   /* a sentence for each test that was found, but is not among those */
    GPtrArray *groups; /* of struct test_group */
    const struct test_group *usual_group; /* for an input that has none of its own; may be NULL */
    GPtrArray *solutions;                 /* of struct filed_solution */

    /* Only for checking a package against itself: */
    struct test_files invalid_inputs;
    struct test_files invalid_outputs, valid_outputs; /* each has its output in NAME.out */
    GPtrArray *flaws; /* a sentence for each part that is amiss, or that we cannot check */

    const struct online_judge *judge;
    enum compare_mode usual_mode; /* unless a judge or a choice says otherwise */
    struct comparison_choice comparison;
    double seconds, megabytes;
    size_t output_bytes;
    char *input_file, *output_file; /* what a solution uses in place of the standard streams */
    /* With no `seconds`: the limit is the slowest solution's time times this, rounded up to a step. */
    double time_multiplier, time_resolution;
    bool seconds_were_derived;

    GHashTable *tags;      /* from a source's real path to its language, such as "cpp14" */
    GHashTable *constants; /* from "{{name}}" to the text that replaces it in a package's programs */

    /* Made as the problem is opened: */
    struct build_options build;  /* the user's, with the problem's judge and tags; it owns nothing */
    GPtrArray *family_names;     /* of the generators */
    char *missing_validator;     /* NULL, or a sentence that names a validator that cannot run, and why */
    struct runner staging;       /* its scratch folder holds programs that cannot be built where they are */
    GHashTable *staged;          /* from such a program's path to that of its copy */
    GHashTable *working_folders; /* from a program's path to a folder whose files it finds where it runs */
};

struct problem_files *problem_files_new(void);
void problem_files_free(struct problem_files *files);

/* The solution has no rules yet. */
struct filed_solution *problem_files_add_solution(struct problem_files *files, const char *path,
                                                  const char *name, const char *label);

/* The filed solution that is the same file, however the path is spelt; or NULL. */
const struct filed_solution *problem_files_find_solution(const struct problem_files *files, const char *path);

void problem_files_tag(struct problem_files *files, const char *path, const char *tag);
void problem_files_fill_constants(const struct problem_files *files, GString *text);

/* Call it for each program that has been opened for the problem. */
bool problem_files_equip(const struct problem_files *files, struct program *program, struct error *error);
