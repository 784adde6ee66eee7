/* The questions that a problem can answer about an input.
 *
 * Its programs start warm where they can. Whatever would stop a run, or blame someone, is asked again from a
 * plain start; and a program whose two starts differ starts plainly from then on. */
#pragma once

#include "harness/judge/problem/testcase.h"

/* Does it keep the statement's guarantees, and pass the validators? */
enum check_result judge_validate(struct testcase *testcase, struct error *error);

/* The same, for a draw or an edit that is simply dropped if it is refused: a refusal is not confirmed. */
enum check_result judge_screen(struct testcase *testcase, struct error *error);

/* The same, but a plain start confirms a refusal: after many, it may be the warm start that is at fault. */
enum check_result judge_screen_twice(struct testcase *testcase, struct error *error);

/* One draw, which the validators may yet refuse. NO means that the family found none. */
enum check_result judge_draw(const struct request *request, struct testcase *testcase, struct error *error);

/* Makes the valid input that the request describes. NO means that the family found none, or that the
 * validator refused every draw; `*refusals`, unless NULL, is raised for each. A user's generator that prints
 * an invalid input is an ERROR, and leaves that text in the testcase. */
enum check_result judge_generate(const struct request *request, struct testcase *testcase, uint64_t *refusals,
                                 struct error *error);

/* Steps to the next of all the problem's inputs, which may not be valid. NO means that there are no more. */
enum check_result judge_enumerate(struct enumeration *enumeration, struct testcase *testcase,
                                  struct error *error);

/* oracle_insist(), for an input that must be valid: a refusal is an ERROR. NO means that there is no answer.
 */
enum check_result judge_answer(struct testcase *testcase, struct error *error);

/* Turns AC into WA if the output is wrong. With no answer, only a checker that needs none can tell. */
bool judge_output(struct testcase *testcase, struct outcome *outcome, struct error *error);

/* The same, with the checkers started in the given way. After START_WARM, a WA is not yet confirmed. */
bool judge_output_from(struct testcase *testcase, enum start start, struct outcome *outcome,
                       struct error *error);

/* Runs a solution that is a program on the input, against the interactor if there is one, and judges it as
 * judge_output_from() does. The output of an interactive solution is the transcript. */
bool judge_run(struct testcase *testcase, struct program *solution, enum start start, struct limits limits,
               struct outcome *outcome, struct error *error);

/* NO if a validator rejects the input from a plain start. */
enum check_result judge_confirm_validity(struct testcase *testcase, struct error *error);

/* From now on these programs start plainly. */
void judge_start_plainly(const GPtrArray *programs);

/* Warns of each user's generator that prints the same for every seed. */
void judge_generators(const struct problem *problem);

/* False if all the problem's families are generators that print the same, whatever the seed and the size. */
bool judge_inputs_vary(const struct problem *problem);
