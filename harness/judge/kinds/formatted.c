#include "harness/judge/kinds/formatted.h"

#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/read.h"
#include "harness/judge/kinds/format_choices.h"

static enum check_result draw_values(const struct request *request, struct testcase *testcase,
                                     struct error *error)
{
    if (!request->family->draw(testcase->problem->format, request, &testcase->values, error))
        return CHECK_ERROR;
    testcase_changed(testcase, FORM_VALUES);
    return CHECK_YES;
}

static bool read_values(struct testcase *testcase, const char *label, const GString *text,
                        struct error *error)
{
    if (format_read(testcase->problem->format, label, text, &testcase->values, error)) {
        testcase_changed(testcase, FORM_VALUES);
        return true;
    }
    text_copy(testcase->text, text);
    testcase_changed(testcase, FORM_TEXT);
    return false;
}

static void copy_values(struct testcase *to, struct testcase *from)
{
    values_copy(&to->values, testcase_values(from));
    testcase_changed(to, FORM_VALUES);
}

static int64_t size_of_values(struct testcase *testcase)
{
    return format_size_of(testcase->problem->format, &testcase->values);
}

static size_t count_values(struct testcase *testcase)
{
    return testcase_values(testcase)->count;
}

/* The place of a value in the order 0, 1, -1, 2, -2 and so on. */
static wide_int complexity(int64_t value)
{
    return value > 0 ? 2 * (wide_int)value - 1 : -2 * (wide_int)value;
}

/* By size, then by length, then by the first value that differs. */
static bool values_are_simpler(struct testcase *one, struct testcase *other)
{
    if (testcase_size(one) != testcase_size(other))
        return testcase_size(one) < testcase_size(other);
    const struct values *a = testcase_values(one);
    const struct values *b = testcase_values(other);
    if (a->count != b->count)
        return a->count < b->count;
    for (size_t i = 0; i < a->count; i++)
        if (a->items[i] != b->items[i])
            return complexity(a->items[i]) < complexity(b->items[i]);
    return false;
}

static struct choices choices_of_values(struct testcase *testcase, bool may_learn)
{
    (void)may_learn;
    return format_choices(testcase->problem->format, testcase_values(testcase));
}

const struct input_kind formatted_inputs = {
    .generate = draw_values,
    .read = read_values,
    .copy = copy_values,
    .size = size_of_values,
    .length = count_values,
    .is_simpler = values_are_simpler,
    .choices = choices_of_values,
};

static enum check_result fill_typed(const struct request *request, struct testcase *testcase,
                                    struct error *error)
{
    (void)error;
    const struct family *family = request->family;
    struct rng rng = {request->seed};
    if (family->sweep && request->sweep_position)
        family->sweep(testcase->typed, (int)request->size, &rng, request->sweep_position);
    else
        family->fill(testcase->typed, (int)request->size, &rng);
    testcase_changed(testcase, FORM_TYPED);
    return CHECK_YES;
}

static const char *check_typed(struct testcase *testcase)
{
    return testcase->problem->builtin->input_type.broken_guarantee(testcase_typed(testcase));
}

static int64_t size_of_typed(struct testcase *testcase)
{
    return testcase->problem->builtin->input_type.size(testcase_typed(testcase));
}

/* Generated and measured as a struct, for speed; read and shrunk through the problem's format. */
const struct input_kind typed_inputs = {
    .generate = fill_typed,
    .read = read_values,
    .broken_guarantee = check_typed,
    .copy = copy_values,
    .size = size_of_typed,
    .length = count_values,
    .is_simpler = values_are_simpler,
    .choices = choices_of_values,
};
