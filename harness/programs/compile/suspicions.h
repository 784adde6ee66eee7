/* The few warnings of a C or C++ compiler that usually mean a bug. They are kept with the build. */
#pragma once

#include "harness/programs/compile/build.h"

/* Asks for them, unless the user's own flags say which warnings there are, or that they are errors. */
void suspicions_add_flags(const struct toolchain *toolchain, GPtrArray *flags);

/* Picks them from what the compiler wrote, and leaves them in the folder that becomes the build's. */
void suspicions_keep(const struct build *build, const char *errors, const char *folder);

/* Raises each as a notice. */
void suspicions_raise(const struct build *build);
