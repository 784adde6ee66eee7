/* Words often mean something: a name, a command, a keyword. No edit of letters is likely to spell one, so
 * this change works on the text, and moves them whole. It never touches a line of numbers alone. */
#pragma once

#include "harness/base/rng.h"
#include "harness/judge/problem/constants.h"

#include <glib.h>

/* Puts a few words or lines of the donor, or phrases that the sources quote, in the place of some in the
 * text, or over some of their letters. Returns false if there are none. The result may be invalid. */
bool words_put_in(GString *text, const GString *donor, const struct constants *constants, struct rng *rng);
