/* Inputs that are kept: samples, folders of tests, and saved failures. test_load.h reads one. */
#pragma once

#include "harness/base/words.h"
#include "harness/judge/problem/comparison.h"

#define EVERY_VALIDATOR ""

/* What a problem says about some of its stored tests. */
struct test_group {
    GHashTable *validator_arguments; /* from a validator's name, or EVERY_VALIDATOR, to a list of words */
    GPtrArray *checker_arguments;
    bool is_verbatim; /* as in a Kattis package: the files are not tidied */
    bool trims_lines; /* as in struct comparison */
    bool has_solution_arguments;
    struct comparison_choice choice; /* as the package states it, */
    struct comparison comparison;    /* and with the user's options applied */
};

void test_group_free(struct test_group *group);

enum test_kind {
    TEST_FILE,
    TEST_EMBEDDED, /* the paths are those of assets */
    TEST_PROGRAM,  /* the path is that of a program, which prints the input */
    TEST_CPH,      /* both paths are FILE#NUMBER: a test in one of cph's files, counted from 1 */
    TEST_EMPTY,    /* the path is only a name */
};

struct test_file {
    char *path;
    char *answer_path; /* NULL if the oracle must be asked */
    enum test_kind kind;
    const struct test_group *group; /* may be NULL */
    bool is_secret;                 /* a package's test that is no sample */
    bool is_extra;                  /* such a test in any other layout */
};

/* A list that owns the paths. Zero-initialise it. */
struct test_files {
    struct test_file *items;
    size_t count, capacity;
};

void test_files_add(struct test_files *list, struct test_file file);
void test_files_add_copy(struct test_files *list, const struct test_file *file);
void test_files_add_all(struct test_files *list, const struct test_files *more);
void test_files_free(struct test_files *list);

static inline size_t test_files_count(const struct test_files *list)
{
    return list->count;
}

static inline struct test_file *test_files_at(const struct test_files *list, size_t index)
{
    return &list->items[index];
}

/* Adds a file, with its answer if it has one, such as NAME.out for NAME.in; or the tests in a folder, which
 * must have no gaps. See test_folder.h. */
bool test_files_collect(struct test_files *list, const char *path, bool deep, struct error *error);
