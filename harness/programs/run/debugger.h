/* Opens gdb on a program and one input.
 *
 * gdb is the user's own tool, and has the terminal and all their rights. The program must not. So gdb starts
 * it through gauntlet, which gives it its input and its surroundings, confines itself, and becomes it. */
#pragma once

#include "harness/programs/run/program.h"

/* gdb runs `gauntlet DEBUGGER_WRAPPER FOLDER PROGRAM...`. */
#define DEBUGGER_WRAPPER "--start-for-gdb"

/* Returns when the user leaves gdb. `allowed` is as for confine_configure(). */
bool debugger_open(const struct program *program, const GString *input, const GPtrArray *allowed,
                   struct error *error);

/* Given the words after DEBUGGER_WRAPPER. Returns only if it fails. */
bool debugger_become_program(char *const *arguments, struct error *error);
