#include "harness/inputs/opaque.h"

#include "harness/shrink/shrinker.h"

bool opaque_read(struct testcase *testcase, const char *label, const GString *text, struct error *error)
{
    (void)label;
    (void)error;
    text_copy(testcase->text, text);
    testcase_changed(testcase, FORM_TEXT);
    return true;
}

void opaque_copy(struct testcase *to, struct testcase *from)
{
    text_copy(to->text, from->text);
    testcase_changed(to, FORM_TEXT);
}

static int64_t count_bytes(struct testcase *testcase)
{
    return (int64_t)testcase->text->len;
}

size_t opaque_length(struct testcase *testcase)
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

bool opaque_has_fewer_tokens(struct testcase *a, struct testcase *b)
{
    const size_t in_a = opaque_length(a);
    const size_t in_b = opaque_length(b);
    return in_a != in_b ? in_a < in_b : is_shorter(a, b);
}

/* Guessing at a long text is slow, and a generator may well have a short one that fails. */
static void search_below_if_long(struct shrinker *shrinker)
{
    if (shrinker->best->text->len > LONG_TEXT)
        shrink_search_below(shrinker);
}

const struct input_kind opaque_inputs = {
    .read = opaque_read,
    .copy = opaque_copy,
    .size = count_bytes,
    .length = opaque_length,
    .is_simpler = is_shorter,
    .passes = (shrink_pass *const[]){shrink_search_below, NULL},
    .size_is_bytes = true,
};

static shrink_pass *const guessing_passes[] = {
    search_below_if_long,
    shrink_guess_counts,
    shrink_guess_vertices,
    shrink_search_below,
    shrink_drop_text,
    shrink_lower_tokens,
    NULL,
};

const struct input_kind validated_inputs = {
    .read = opaque_read,
    .copy = opaque_copy,
    .size = count_bytes,
    .length = opaque_length,
    .is_simpler = opaque_has_fewer_tokens,
    .passes = guessing_passes,
    .can_edit = true,
    .size_is_bytes = true,
};
