/* Making a valid input: by drawing until the validator agrees, or by running a user's generator. */
#include "harness/judge/problem/judge.h"

#include "harness/base/clock.h"
#include "harness/base/decode.h"
#include "harness/base/notice.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_DRAWS = 50, MOST_DRAWN_VALUES = 1 << 20 };

/* The seed is cut to 31 bits, which any generator can parse. */
static bool run_generator(const struct request *request, enum start start, struct outcome *outcome,
                          struct error *error)
{
    char seed[16];
    snprintf(seed, sizeof seed, "%" PRIu64, request->seed >> 33);
    struct program *generator = request->family->program;
    if (!program_run(generator, start, (struct job){.argument = seed, .size = request->size}, outcome, error))
        return false;
    if (outcome->verdict == VERDICT_AC)
        return true;
    problem_program_failed("generator", generator, outcome, error);
    error_append(error, "\nIt was given the seed %s, and GAUNTLET_SIZE=%" PRId64 ".", seed, request->size);
    return false;
}

static bool generate_from(const struct request *request, enum start start, struct testcase *testcase,
                          struct error *error)
{
    AUTO(outcome) outcome = outcome_new();
    testcase->forms = 0;
    if (!run_generator(request, start, &outcome, error))
        return false;
    decode_lines(outcome.output);
    enum check_result valid = CHECK_NO;
    if (testcase_parse(testcase, "output", outcome.output, error))
        valid = judge_validate(testcase, error);
    if (valid == CHECK_NO)
        error_prefix(error, "the generator %s printed an invalid input: ", request->family->program->name);
    return valid == CHECK_YES;
}

static bool generate_by_program(const struct request *request, struct testcase *testcase, struct error *error)
{
    struct program *generator = request->family->program;
    const bool is_warm = generator->can_start_warm;
    const bool ok = generate_from(request, START_WARM, testcase, error);
    if (!is_warm || (ok && testcase_text(testcase)->len > 0))
        return ok;
    generator->can_start_warm = false;
    return generate_from(request, START_PLAIN, testcase, error);
}

enum check_result judge_draw(const struct request *request, struct testcase *testcase, struct error *error)
{
    const struct problem *problem = testcase->problem;
    const struct family *family = request->family;
    if (family->program)
        return generate_by_program(request, testcase, error) ? CHECK_YES : CHECK_ERROR;
    input_generator *generate = family->generate ? family->generate : problem->inputs->generate;
    struct request draw = *request;
    draw.constants = problem->constants;
    testcase->forms = 0;
    return generate(&draw, testcase, error);
}

enum check_result judge_generate(const struct request *request, struct testcase *testcase, uint64_t *refusals,
                                 struct error *error)
{
    const struct problem *problem = testcase->problem;
    struct request draw = *request;
    size_t drawn_values = 0;
    for (uint64_t i = 0;; i++) {
        const enum check_result made = judge_draw(&draw, testcase, error);
        if (made == CHECK_NO && refusals)
            ++*refusals;
        if (made != CHECK_YES || request->family->program || problem->validators->len == 0)
            return made;

        drawn_values += problem->inputs->length(testcase);
        const bool is_last = i + 1 == MOST_DRAWS || drawn_values >= MOST_DRAWN_VALUES;
        const enum check_result valid =
            is_last ? judge_screen_twice(testcase, error) : judge_screen(testcase, error);
        if (valid == CHECK_NO && refusals)
            ++*refusals;
        if (valid != CHECK_NO || is_last || (request->deadline > 0 && clock_now() > request->deadline))
            return valid;
        draw.seed = rng_stream(request->seed, i).state;
    }
}

enum check_result judge_enumerate(struct enumeration *enumeration, struct testcase *testcase,
                                  struct error *error)
{
    const struct problem *problem = testcase->problem;
    g_assert(problem->enumerate);
    testcase->forms = 0;
    const enum check_result made = problem->enumerate(problem->format, enumeration, &testcase->values, error);
    if (made == CHECK_YES)
        testcase_changed(testcase, FORM_VALUES);
    return made;
}

/* Whether a user's generator prints the same for several seeds, at sizes that go up by `size_step`. */
static bool is_constant(const struct problem *problem, const struct family *family, int64_t size_step)
{
    AUTO(outcome) first = outcome_new();
    AUTO(outcome) later = outcome_new();
    struct error ignored;
    struct request request = {.family = family, .size = range_clamp(problem->sizes, 10)};
    bool same = family->program && run_generator(&request, START_WARM, &first, &ignored);
    for (uint64_t i = 1; i < 8 && same; i++) {
        request.seed = rng_stream(0, i).state;
        request.size = range_clamp(problem->sizes, (wide_int)request.size + size_step);
        same = run_generator(&request, START_WARM, &later, &ignored) &&
               g_string_equal(first.output, later.output);
    }
    return same;
}

bool judge_inputs_vary(const struct problem *problem)
{
    for (size_t i = 0; i < problem->families.count; i++)
        if (!is_constant(problem, &problem->families.items[i], 1))
            return true;
    return false;
}

void judge_generators(const struct problem *problem)
{
    for (size_t i = 0; i < problem->families.count; i++) {
        const struct family *family = &problem->families.items[i];
        if (is_constant(problem, family, 0))
            notice(
                NOTICE_WARNING,
                "the generator %s seems to ignore its seed, which is its first argument: it printed the same "
                "input for 8 seeds",
                family->program->name);
    }
}
