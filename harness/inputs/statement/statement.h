/* Reads a problem's statement, as people save it, and drafts its format.
 *
 *     html, page      the sections and the samples
 *     sentences       plain sentences, with formulas in one notation
 *     judging         the limits and the comparison
 *     layout, prose   the structure of the input
 *     promises        the sentences that constrain it
 *     phrases, claims what each of them claims, and the bounds, flags and rules that say the same
 *     english.txt     the words that those know
 *     settle          the check against the samples
 *
 * Each sentence is tried on a copy of the draft. It is kept if all of it was understood, and the copy is then
 * a format that reads every sample. Otherwise it becomes a todo. */
#pragma once

#include "harness/inputs/statement/facts.h"

#define MAX_STATEMENT_BYTES (8 * MEBIBYTE)

/* Takes HTML, Markdown, TeX or plain text, in UTF-8, and changes it. Inputs that the facts have already are
 * samples too. An interactive problem gets no samples and no format. */
bool statement_read(GString *text, struct problem_facts *facts, struct error *error);
