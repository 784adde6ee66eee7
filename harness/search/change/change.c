#include "harness/search/change/change.h"

#include "harness/base/clock.h"
#include "harness/base/hash.h"
#include "harness/base/interrupt.h"
#include "harness/inputs/choices/edits.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/problem/judge.h"
#include "harness/search/change/words.h"

#include <math.h>

static const struct {
    const char *description;
    double of_time, of_cases;
    void (*edit)(struct choices *choices, struct rng *rng); /* if it needs no more than that */
} ways[CHANGE_WAYS] = {
    [CHANGE_NUDGE] = {"with values nudged", 6, 12, edit_nudge},
    [CHANGE_RESHAPE] = {"with a run of values reshaped", 2, 4, edit_reshape},
    [CHANGE_SCALE] = {"with its numbers scaled", 1, 2, edit_scale},
    [CHANGE_CUT] = {"with elements cut out", 1, 2, edit_cut},
    [CHANGE_SPLICE] = {"with part of another input spliced in", 2, 4, NULL},
    [CHANGE_WORDS] = {"with a word or a line put in", 10, 6, NULL},
    [CHANGE_EXTEND] = {"grown piece by piece", 2, 4, NULL},
    [CHANGE_REPEAT] = {"repeated to a larger size", 6, 2, NULL},
    [CHANGE_BISECT] = {"with a number moved to where the answer steps", 8, 1, NULL},
};

double change_weight(enum change_way way, bool is_of_cases)
{
    return is_of_cases ? ways[way].of_cases : ways[way].of_time;
}

const char *change_describe(enum change_way way)
{
    return ways[way].description;
}

const struct family *change_family(const struct problem *problem)
{
    static const struct family under_format = {.name = "changed"};
    static const struct family under_validator = {.name = "changed", .may_be_loose = true};
    return problem->format ? &under_format : &under_validator;
}

uint64_t change_answer_kind(const GString *answer)
{
    enum { TELLING_WORDS = 2, TELLING_LETTERS = 3 };
    uint64_t kind = g_bit_storage(answer->len / 16);
    const char *at = answer->str;
    for (int i = 0; i < TELLING_WORDS; i++) {
        at += strspn(at, " \r\n");
        const size_t length = strcspn(at, " \r\n");
        char *end;
        const double number = g_ascii_strtod(at, &end);
        const double scale = copysign(ceil(log2(1 + fabs(number))), number);
        kind = end > at ? hash_bytes(kind, &scale, sizeof scale)
                        : hash_bytes(kind, at, MIN(length, TELLING_LETTERS));
        at += length;
    }
    return kind;
}

static struct choices choices_of(struct testcase *testcase)
{
    return testcase->problem->inputs->choices(testcase, false);
}

static bool is_allowed_size(const struct plan *plan, struct testcase *testcase)
{
    return plan->cap == 0 || plan->problem->inputs->size_is_bytes || testcase_size(testcase) <= plan->cap;
}

static enum check_result screen(const struct changer *changer, struct testcase *to, struct error *error)
{
    if (!is_allowed_size(changer->plan, to) ||
        g_string_equal(testcase_text(to), testcase_text(changer->from)))
        return CHECK_NO;
    return judge_screen(to, error);
}

static enum check_result write_choices(struct changer *changer, struct choices *choices, struct testcase *to,
                                       struct error *error)
{
    if (choices_length(choices) == 0 || !choices->reader->write(choices, to))
        return CHECK_NO;
    return screen(changer, to, error);
}

/* Changes that take a second input */

/* It lends only some values or its structure, so the validators need not like it. */
static bool draw_unchecked(struct changer *changer, int64_t size, bool is_exact, struct testcase *drawn)
{
    const struct plan *plan = changer->plan;
    const struct family *family = plan_ordinary_family(plan, rng_next(&changer->rng));
    if (family->program)
        family = &plan->families[plan_leading_family(plan)];
    struct request request =
        plan_request(plan, family, range_clamp(plan->sizes, size), rng_next(&changer->rng));
    request.is_exact = is_exact;
    input_generator *generate = family->generate ? family->generate : plan->problem->inputs->generate;
    struct error ignored;
    return !family->program && generate(&request, drawn, &ignored) == CHECK_YES;
}

static enum check_result splice(struct changer *changer, struct testcase *drawn, struct testcase *to,
                                struct error *error)
{
    if (!changer->donor && !draw_unchecked(changer, testcase_size(changer->from), false, drawn))
        return CHECK_NO;
    AUTO(choices) choices = choices_of(changer->from);
    AUTO(choices) donor = choices_of(changer->donor ? changer->donor : drawn);
    edit_splice(&choices, &donor, &changer->rng);
    return write_choices(changer, &choices, to, error);
}

static enum check_result put_word_in(struct changer *changer, struct testcase *to, struct error *error)
{
    const GString *donor = testcase_text(changer->donor ? changer->donor : changer->from);
    g_autoptr(GString) text = g_string_new(testcase_text(changer->from)->str);
    if (!words_put_in(text, donor, to->problem->constants, &changer->rng) ||
        !testcase_parse(to, "the changed input", text, error))
        return CHECK_NO;
    return screen(changer, to, error);
}

static enum check_result enlarge(struct changer *changer, bool repeats, struct testcase *drawn,
                                 struct testcase *to, struct error *error)
{
    struct rng *rng = &changer->rng;
    const int64_t own = testcase_size(changer->from);
    const int64_t largest = MAX(changer->plan->sizes.high, own);
    int64_t size = range_clamp((struct range){own, largest}, (wide_int)own + 1 + own / 4);
    if (repeats)
        size = rng_one_in(rng, 2) ? largest : rng_skewed(rng, (struct range){own, largest});
    if (!draw_unchecked(changer, size, !repeats || !rng_one_in(rng, 4), drawn))
        return CHECK_NO;
    AUTO(choices) frame = choices_of(drawn);
    AUTO(choices) input = choices_of(changer->from);
    (repeats ? edit_repeat : edit_extend)(&frame, &input, rng);
    return write_choices(changer, &frame, to, error);
}

/* Bisecting */

struct bisection {
    struct changer *changer;
    struct choices *choices;
    struct choice *number;
    bool minds_every_digit; /* or only the kind of answer */
    struct testcase *to;
    struct error *error;
};

enum { NO_ANSWER = 0 };

/* Makes `to` the input with that value, and says what its answer is like. An invalid input is one more kind
 * of answer, as the edge of what is allowed is worth finding too. NO means that the oracle takes too long. */
static enum check_result mark_at(const struct bisection *bisection, int64_t value, uint64_t *mark)
{
    static const double answer_seconds = 0.05;
    const struct changer *changer = bisection->changer;
    struct testcase *to = bisection->to;
    *mark = NO_ANSWER;
    if (interrupted() || (changer->deadline > 0 && clock_now() > changer->deadline))
        return CHECK_NO;
    bisection->number->value = value;
    const enum check_result valid = bisection->choices->reader->write(bisection->choices, to)
                                        ? judge_screen(to, bisection->error)
                                        : CHECK_NO;
    if (valid != CHECK_YES)
        return valid == CHECK_NO ? CHECK_YES : CHECK_ERROR;
    const enum reply reply = oracle_ask(to, change_family(to->problem),
                                        changer->deadline > 0 ? answer_seconds : INFINITY, bisection->error);
    if (reply == REPLY_ANSWER)
        *mark = bisection->minds_every_digit ? hash_bytes(1, to->answer->str, to->answer->len)
                                             : change_answer_kind(to->answer);
    if (reply == REPLY_ERROR)
        return CHECK_ERROR;
    return reply == REPLY_NONE ? CHECK_NO : CHECK_YES;
}

/* YES if the answers at the two values differ. `first` is given that of `a`. */
static enum check_result differs(const struct bisection *bisection, int64_t a, int64_t b, uint64_t *first)
{
    uint64_t second = NO_ANSWER;
    enum check_result asked = mark_at(bisection, a, first);
    if (asked == CHECK_YES)
        asked = mark_at(bisection, b, &second);
    return asked == CHECK_YES && *first == second ? CHECK_NO : asked;
}

/* Narrows the two ends until they are neighbours. `near` keeps the answer that it has. */
static enum check_result find_step(struct bisection *bisection, int64_t *near, int64_t *far)
{
    uint64_t own;
    bisection->minds_every_digit = true;
    enum check_result found = differs(bisection, *near, *near + (*far > *near ? 1 : -1), &own);
    if (found == CHECK_ERROR)
        return found;
    bisection->minds_every_digit = found == CHECK_NO; /* unless the answer moves with every step */
    found = differs(bisection, *near, *far, &own);
    while (found == CHECK_YES) {
        const int64_t middle = (int64_t)(((wide_int)*near + *far) / 2);
        if (middle == *near || middle == *far)
            break;
        uint64_t mark;
        found = mark_at(bisection, middle, &mark);
        *(mark == own ? near : far) = middle;
    }
    return found;
}

static int64_t draw_far_end(const struct choice *number, struct rng *rng)
{
    if (rng_one_in(rng, 3))
        return rng_in(rng, number->range);
    return rng_one_in(rng, 2) ? number->range.low : number->range.high;
}

static enum check_result bisect(struct changer *changer, struct testcase *to, struct error *error)
{
    AUTO(choices) choices = choices_of(changer->from);
    struct choice *number = edit_pick(&choices, &changer->rng);
    if (!number || number->kind == CHOICE_LETTER || !problem_has_oracle(to->problem))
        return CHECK_NO;
    struct bisection bisection = {
        .changer = changer, .choices = &choices, .number = number, .to = to, .error = error};
    const int64_t far = draw_far_end(number, &changer->rng);
    const bool starts_far = rng_one_in(&changer->rng, 2); /* rounding errs on the steps near a bound */
    int64_t sides[] = {starts_far ? far : number->value, starts_far ? number->value : far};
    const enum check_result found = sides[0] == sides[1] ? CHECK_NO : find_step(&bisection, sides, sides + 1);
    if (found != CHECK_YES)
        return found;
    const size_t first = rng_below(&changer->rng, 2);
    struct error ignored;
    number->value = sides[1 - first];
    changer->has_other =
        changer->other && write_choices(changer, &choices, changer->other, &ignored) == CHECK_YES;
    number->value = sides[first];
    return write_choices(changer, &choices, to, error);
}

enum check_result change_make(struct changer *changer, enum change_way way, struct testcase *to,
                              struct error *error)
{
    if (ways[way].edit) {
        AUTO(choices) choices = choices_of(changer->from);
        ways[way].edit(&choices, &changer->rng);
        return write_choices(changer, &choices, to, error);
    }
    if (way == CHANGE_BISECT)
        return bisect(changer, to, error);
    if (way == CHANGE_WORDS)
        return put_word_in(changer, to, error);
    AUTO(testcase) drawn = {0};
    testcase_init(&drawn, to->problem);
    return way == CHANGE_SPLICE ? splice(changer, &drawn, to, error)
                                : enlarge(changer, way == CHANGE_REPEAT, &drawn, to, error);
}

/* A leap away from the input: a short draw, repeated up to its size. */
static enum check_result tile(struct changer *changer, struct testcase *to, struct error *error)
{
    enum { LONGEST_PATTERN = 12 };
    struct rng *rng = &changer->rng;
    const int64_t size = changer->plan->sizes.low + rng_skewed(rng, (struct range){0, LONGEST_PATTERN});
    AUTO(testcase) pattern = {0};
    AUTO(testcase) drawn = {0};
    testcase_init(&pattern, to->problem);
    testcase_init(&drawn, to->problem);
    if (!draw_unchecked(changer, size, true, &pattern) ||
        !draw_unchecked(changer, testcase_size(changer->from), true, &drawn))
        return CHECK_NO;
    AUTO(choices) frame = choices_of(&drawn);
    AUTO(choices) values = choices_of(&pattern);
    edit_nudge(&values, rng);
    edit_repeat(&frame, &values, rng);
    return write_choices(changer, &frame, to, error);
}

enum check_result change_for_climb(struct changer *changer, struct testcase *to, struct error *error)
{
    static const enum change_way steps[] = {CHANGE_NUDGE,   CHANGE_NUDGE,   CHANGE_NUDGE,
                                            CHANGE_RESHAPE, CHANGE_RESHAPE, CHANGE_RESHAPE,
                                            CHANGE_SCALE,   CHANGE_SPLICE,  CHANGE_REPEAT};
    if (rng_one_in(&changer->rng, 8))
        return tile(changer, to, error);
    return change_make(changer, steps[rng_below(&changer->rng, COUNT(steps))], to, error);
}
