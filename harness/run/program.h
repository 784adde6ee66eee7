/* A program in any language, or an executable, ready to run on many inputs. */
#pragma once

#include "harness/run/build.h"
#include "harness/run/runner.h"

/* The limits before any allowance for the language. One that the user gave is taken as it is. */
struct budget {
    struct limits limits;
    bool time_is_given, memory_is_given;
};

enum start {
    START_WARM,  /* from a paused process where that can be done, and otherwise plainly */
    START_PLAIN, /* as a judge would */
};

struct program {
    char *name; /* as the user typed it */
    struct build build;
    const struct language *language; /* NULL for an executable */
    struct limits limits;
    bool has_allowance;
    bool is_sanitized;
    bool can_start_warm;
    struct launch launches[2]; /* by enum start */
    struct runner runners[2];
};

/* Compiles the program if it is a source file. Returns false if that could not be attempted; after a
 * compile error it returns true, and every run gives CE. Call program_close() in either case. */
bool program_open(struct program *program, const char *path, const struct build_options *options,
                  struct budget budget, struct error *error);

bool program_compiled(const struct program *program);

/* Adds arguments, split at spaces, to every later run. */
void program_add_arguments(struct program *program, const char *arguments);

/* As runner_run(). A job with no limits gets the program's. */
bool program_run(struct program *program, enum start start, struct job job, struct outcome *outcome,
                 struct error *error);

/* Ends its paused processes. It can still be run. */
void program_stop_servers(struct program *program);
void program_close(struct program *program);
