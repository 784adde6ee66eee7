/* The structure of an input that is told in prose, as Codeforces and Kattis do:
 *
 *     The first line contains an integer n (1 ≤ n ≤ 100). Each of the next n lines contains two integers x
 * and y.
 */
#pragma once

#include "harness/inputs/statement/sentences.h"

/* As layout_read(). Adds to `promises` all that the sentences say besides structure. */
struct part *prose_read(const GPtrArray *input, GPtrArray *promises);
