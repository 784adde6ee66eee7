/* A problem that needs no oracle, for tests of how programs are built and run. */
#pragma once

#include "tests/support/shell.h"

/* A program that prints the macro V, once it has been given one. */
#define C_PRINT_V "int printf(const char *, ...);\nint main(void) { printf(\"%d\\n\", (int)(V)); }\n"

/* Defines a shell function: `await TEST...` polls until the test holds. */
#define AWAIT "await() { for i in $(seq 600); do \"$@\" && return; sleep 0.05; done; return 1; };"

/* As SHELL_SUITE, with ./one: a problem with one stored case, whose input and answer are both 1. */
#define PROGRAM_SUITE(name) TestSuite(name, .init = programs_enter, .fini = shell_leave, .timeout = 900)

void programs_enter(void);

/* Runs `gauntlet test one ARGUMENTS --json`, and fails the test unless that is the verdict. */
struct run expect_verdict(const char *verdict, const char *arguments);

/* Compiles a library that takes the place of some of libc. Returns the variables that preload it. */
const char *preload(const char *source);
