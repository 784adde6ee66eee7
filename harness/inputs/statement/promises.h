/* Finds what a statement promises outside its list of constraints. Each function adds sentences that the
 * draft must obey, or else show as todos. */
#pragma once

#include "harness/inputs/statement/sentences.h"

/* Whether the text has a word that could narrow what it describes, such as "distinct" or "never". */
bool promise_may_be_in(const char *text);

/* A sentence of the section on input is one, unless it plainly only describes. */
void promises_of_input(const char *sentence, GPtrArray *promises);

/* What the story or the section on output guarantees. */
void promises_of_story(const GPtrArray *story, GPtrArray *promises);

/* What the story says in passing of what is given: that its graph is simple, or what a word is like. */
void promises_of_graph(const GPtrArray *story, GPtrArray *promises);
void promises_of_words(const GPtrArray *story, GPtrArray *promises);

/* The bounds within a sentence that is not understood. It stays a todo, but they spare some guesses. */
void promises_in_part(const char *sentence, GPtrArray *promises);

/* Where what is given is called distinct, sorted or the like, and the format shows nothing of the kind. An
 * input that is told in prose has no full list of constraints, so there any sentence may be about it. */
void promises_not_kept(const GPtrArray *sentences, bool is_told, const char *format, GPtrArray *promises);
