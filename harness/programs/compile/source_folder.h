/* A program that is a folder: several sources in one language, a Cargo package, or a `build` and a `run`
 * script. */
#pragma once

#include "harness/programs/compile/language.h"

struct source_folder {
    const struct language *language; /* NULL if `main` is a script to execute as it is */
    char *main;
    GPtrArray *others; /* the other sources that the compiler must be given, as absolute paths */
};

/* Call source_folder_free() whether or not it fails. */
bool source_folder_read(struct source_folder *program, const char *folder, struct error *error);
void source_folder_free(struct source_folder *program);

/* The language of a source file, or of a folder of sources; NULL if there is none. */
const struct language *language_of_program(const char *path);
