#include "harness/judge/problem/testcase.h"

#include "harness/inputs/format/inspect.h"

void testcase_init(struct testcase *testcase, const struct problem *problem)
{
    *testcase = (struct testcase){
        .problem = problem,
        .typed = problem->builtin ? memory_aligned(1, problem->builtin->input_type.bytes) : NULL,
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
    testcase->group = NULL;
    testcase->has_answer = false;
    testcase->answer_is_oracles = false;
    testcase->answer_is_warm = false;
    testcase->answer_was_tidied = false;
    testcase->needs_no_answer = false;
    testcase->broke_checker = false;
    testcase->has_typed_answer = false;
}

const void *testcase_typed(struct testcase *testcase)
{
    if (!(testcase->forms & FORM_TYPED))
        testcase->problem->builtin->input_type.load(&testcase->values, testcase->typed);
    testcase->forms |= FORM_TYPED;
    return testcase->typed;
}

const struct values *testcase_values(struct testcase *testcase)
{
    if (!(testcase->forms & FORM_VALUES)) {
        testcase->values.count = 0;
        testcase->problem->builtin->input_type.store(testcase->typed, &testcase->values);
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
    if (testcase->size < 0)
        testcase->size = testcase->problem->inputs->size(testcase);
    return testcase->size;
}

bool testcase_parse(struct testcase *testcase, const char *label, const GString *text, struct error *error)
{
    return testcase->problem->inputs->read(testcase, label, text, error);
}

void testcase_copy(struct testcase *to, struct testcase *from)
{
    g_assert(to->problem == from->problem);
    from->problem->inputs->copy(to, from);
    to->size = from->size;
    to->group = from->group;
    to->has_answer = from->has_answer;
    to->answer_is_oracles = from->answer_is_oracles;
    to->answer_is_warm = from->answer_is_warm;
    to->answer_was_tidied = from->answer_was_tidied;

    text_copy(to->answer, from->answer);
}
