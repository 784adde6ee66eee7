#include "harness/judge/kinds/opaque.h"

#include "harness/judge/problem/testcase.h"

static bool read_text(struct testcase *testcase, const char *label, const GString *text, struct error *error)
{
    (void)label;
    (void)error;
    text_copy(testcase->text, text);
    testcase_changed(testcase, FORM_TEXT);
    return true;
}

static void copy_text(struct testcase *to, struct testcase *from)
{
    text_copy(to->text, from->text);
    testcase_changed(to, FORM_TEXT);
}

static int64_t count_bytes(struct testcase *testcase)
{
    return (int64_t)testcase->text->len;
}

static size_t length_in_tokens(struct testcase *testcase)
{
    return count_tokens(testcase->text);
}

/* By bytes, and then in dictionary order. */
static bool is_shorter(struct testcase *a, struct testcase *b)
{
    if (a->text->len != b->text->len)
        return a->text->len < b->text->len;
    return memcmp(a->text->str, b->text->str, a->text->len) < 0;
}

static bool has_fewer_tokens(struct testcase *a, struct testcase *b)
{
    const size_t in_a = length_in_tokens(a);
    const size_t in_b = length_in_tokens(b);
    return in_a != in_b ? in_a < in_b : is_shorter(a, b);
}

const struct input_kind opaque_inputs = {
    .read = read_text,
    .copy = copy_text,
    .size = count_bytes,
    .length = length_in_tokens,
    .is_simpler = is_shorter,
    .size_is_bytes = true,
};

const struct input_kind validated_inputs = {
    .read = read_text,
    .copy = copy_text,
    .size = count_bytes,
    .length = length_in_tokens,
    .is_simpler = has_fewer_tokens,
    .size_is_bytes = true,
};
