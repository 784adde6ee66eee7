/* A program in any language, or an executable, ready to run on many inputs. */
#pragma once

#include "harness/programs/compile/build.h"
#include "harness/programs/compile/source_folder.h"
#include "harness/programs/run/runner.h"
#include "harness/programs/run/transcript.h"

/* The limits before any allowance for the language. One that the user gave is taken as it is. */
struct budget {
    struct limits limits;
    bool time_is_given, memory_is_given;
    const struct online_judge *judge; /* NULL for the default */
    uint64_t stack_bytes;             /* 0 for the judge's */
    size_t output_bytes;              /* 0 for MAX_OUTPUT_BYTES */
    struct streams streams;
};

enum start {
    START_WARM,  /* through the language's server where that can be done, and otherwise plainly */
    START_PLAIN, /* as a judge would */
    START_KINDS,
};

struct program {
    char *name;                      /* as the user typed it */
    const struct language *language; /* NULL for an executable */
    struct build build;              /* of an executable, only the path and the snapshot */
    struct budget budget;
    struct limits limits; /* with the allowance */
    bool has_allowance;
    bool is_sanitized, goes_past_objections;
    GPtrArray *arguments;
    GPtrArray *handed;        /* paths that it may read besides its own */
    GPtrArray *working_files; /* of struct job_file */
    struct launch launches[START_KINDS];
    struct runner runners[START_KINDS];
    enum start last_start;

    bool can_start_warm;
    uint64_t warm_runs, warm_failures;
    uint64_t safe_peak_bytes; /* a warm run that takes no more is known to fit when started plainly */
    bool runtime_can_start;   /* that has been seen */

    bool is_overheard;           /* even from a plain start, when it talks to an interactor */
    transcript_listener *listen; /* is told what is overheard, as it goes; may be NULL */
};

/* Compiles the program if it is a source file or a folder of them. Returns false if that could not be
 * attempted; after a compile error it returns true, and every run gives CE. Call program_close() in
 * either case. */
bool program_open(struct program *program, const char *path, const struct build_options *options,
                  struct budget budget, struct error *error);

/* Compiles programs side by side, so that program_open() finds them in the cache. Whatever goes wrong is
 * met again, and reported, then. */
void programs_prebuild(const GPtrArray *paths, const struct build_options *options, struct budget budget);

bool program_compiled(const struct program *program);

/* A sanitized program stops at the first objection. From now on it only reports one, wherever it can. */
void program_go_past_objections(struct program *program);

/* The arguments of every later run: add one word as it is, or replace all. */
void program_add_argument(struct program *program, const char *word);
void program_set_arguments(struct program *program, const GPtrArray *words);

/* Lets every later run read this file or folder where it lies. */
void program_allow_reading(struct program *program, const char *path);

/* Every later run finds a copy of this file, or of all that this folder holds, in the folder where it starts.
 * The files are read now. One that is added later replaces an earlier one of its name. */
bool program_add_working_files(struct program *program, const char *path, struct error *error);

/* As runner_run(); a job with no limits gets the program's. It also fails, and names the cause, if the
 * machine is to blame for what the program did. A warm pass that comes near a limit is run again
 * plainly, but confirming a failure is left to the caller. */
bool program_run(struct program *program, enum start start, struct job job, struct outcome *outcome,
                 struct error *error);

/* Whether a run may have read files that have changed since it was opened; and the cure, which makes later
 * runs read them as they were. program_run() sees to both. */
bool program_was_edited(const struct program *program);
bool program_use_copy(struct program *program, struct error *error);

/* Reads a file that the last run left in its folder. Returns false if there is none. */
bool program_read_file(const struct program *program, const char *name, GString *content);

/* Forked cases share one address layout, and in Python one hash seed. This makes later cases get new ones. */
void program_reseed(struct program *program);

/* Ends its paused processes. It can still be run. */
void program_stop_servers(struct program *program);
void program_close(struct program *program);
