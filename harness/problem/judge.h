/* The questions that a problem can answer about an input. */
#pragma once

#include "harness/problem/testcase.h"

/* Does it keep the statement's guarantees, and pass the validator? */
enum check_result judge_validate(struct testcase *testcase, struct error *error);

/* Makes the input that the request describes. NO means that every draw from the format was refused by
 * the validator; `*refusals`, unless NULL, is raised for each. A user's generator that prints an invalid
 * input is an ERROR, and leaves that text in the testcase. */
enum check_result judge_generate(const struct request *request, struct testcase *testcase, uint64_t *refusals,
                                 struct error *error);

/* Asks the oracle, unless the answer is known. NO means that it ran out of time or memory. */
enum check_result judge_answer(struct testcase *testcase, struct error *error);

/* Turns AC into WA if the output is wrong. With no answer, any output passes. */
bool judge_output(struct testcase *testcase, struct outcome *outcome, struct error *error);

/* Warns of each user's generator that prints the same for every seed. */
void judge_generators(const struct problem *problem);
