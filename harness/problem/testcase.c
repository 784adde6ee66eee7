#include "harness/problem/testcase.h"

#include "harness/format/read.h"
#include "harness/format/replay.h"

void testcase_init(struct testcase *testcase, const struct problem *problem)
{
    *testcase =
        (struct testcase){.problem = problem,
                          .typed = problem->input_type ? memory_aligned(1, problem->input_type->bytes) : NULL,
                          .text = g_string_new(NULL),
                          .answer = g_string_new(NULL),
                          .size = -1};
}

void testcase_free(struct testcase *testcase)
{
    free(testcase->typed);
    values_free(&testcase->values);
    text_free(testcase->text);
    text_free(testcase->answer);
    *testcase = (struct testcase){0};
}

void testcase_changed(struct testcase *testcase, enum form form)
{
    testcase->forms = form;
    testcase->size = -1;
    testcase->has_answer = false;
}

const void *testcase_typed(struct testcase *testcase)
{
    if (!(testcase->forms & FORM_TYPED))
        testcase->problem->input_type->load(&testcase->values, testcase->typed);
    testcase->forms |= FORM_TYPED;
    return testcase->typed;
}

const struct values *testcase_values(struct testcase *testcase)
{
    if (!(testcase->forms & FORM_VALUES)) {
        testcase->values.count = 0;
        testcase->problem->input_type->store(testcase->typed, &testcase->values);
    }
    testcase->forms |= FORM_VALUES;
    return &testcase->values;
}

const GString *testcase_text(struct testcase *testcase)
{
    if (!(testcase->forms & FORM_TEXT))
        format_print(testcase->problem->format, testcase_values(testcase), testcase->text);
    testcase->forms |= FORM_TEXT;
    return testcase->text;
}

int64_t testcase_size(struct testcase *testcase)
{
    const struct problem *problem = testcase->problem;
    if (testcase->size < 0)
        testcase->size = problem->input_type ? problem->input_type->size(testcase_typed(testcase))
                         : problem->format   ? format_size_of(problem->format, &testcase->values)
                                             : (int64_t)testcase->text->len;
    return testcase->size;
}

bool testcase_parse(struct testcase *testcase, const char *label, const GString *text, struct error *error)
{
    const struct format *format = testcase->problem->format;
    if (format && format_read(format, label, text, &testcase->values, error)) {
        testcase_changed(testcase, FORM_VALUES);
        return true;
    }
    text_copy(testcase->text, text); /* even if it is invalid: an error may want to show it */
    testcase_changed(testcase, FORM_TEXT);
    return !format;
}

void testcase_copy(struct testcase *to, struct testcase *from)
{
    if (from->problem->format)
        values_copy(&to->values, testcase_values(from));
    else
        text_copy(to->text, from->text);
    testcase_changed(to, from->problem->format ? FORM_VALUES : FORM_TEXT);
    to->has_answer = from->has_answer;
    text_copy(to->answer, from->answer);
}
