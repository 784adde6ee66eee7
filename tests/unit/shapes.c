/* Seeded properties of every shape, on the formats in tests/fixtures/formats. */
#include "generators/generators.h"
#include "harness/base/file.h"
#include "harness/base/path.h"
#include "harness/inputs/choices/span.h"
#include "harness/inputs/format/inspect.h"
#include "harness/inputs/format/read.h"
#include "harness/inputs/format/size_range.h"
#include "harness/judge/kinds/format_choices.h"
#include "tests/support/shell.h"

UNIT_SUITE(shapes);

typedef size_t property(const struct format *format, const struct values *values, uint64_t seed);

static void assert_round_trip(const struct format *format, const struct values *values, uint64_t seed)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct values read = {0};
    struct error error = {"the values differ"};
    format_print(format, values, text);
    if (!format_read(format, "input", text, &read, &error) ||
        !format_check_canonical(format, "input", text, &read, &error) || read.count != values->count ||
        memcmp(read.items, values->items, read.count * sizeof *read.items) != 0)
        cr_assert_fail("%s, seed %d: %s\n%s", format->label, (int)seed, error.message, text->str);
    values_free(&read);
}

/* Returns how many checks were made. */
static size_t check_draws(const struct format *format, property *check)
{
    struct families families = {0};
    struct values values = {0};
    struct error error;
    size_t checks = 0;
    format_add_families(format, &families);
    for (uint64_t seed = 0; seed < 24 * families.count; seed++) {
        const struct family *family = &families.items[seed % families.count];
        const int64_t size = range_clamp(format_sizes(format), (int64_t)(seed / families.count));
        const struct request request = {
            .family = family, .seed = rng_stream(seed, 0).state, .size = size, .is_exact = seed % 3 == 0};
        if (!family->draw(format, &request, &values, &error))
            cr_assert_fail("%s, seed %d: %s", format->label, (int)seed, error.message);
        checks += check(format, &values, seed);
    }
    values_free(&values);
    return checks;
}

static struct format *load(const char *name)
{
    g_autofree char *path = g_build_filename("tests/fixtures/formats", name, NULL);
    g_autoptr(GString) source = g_string_new(NULL);
    struct error error;
    cr_assert(file_read(path, MEBIBYTE, source, &error), "%s", error.message);
    struct format *format = format_parse(path, source, &error);
    cr_assert(format, "%s", error.message);
    return format;
}

static void check_every_format(property *check)
{
    g_autoptr(GPtrArray) names = words_new();
    struct error error;
    cr_assert(folder_list("tests/fixtures/formats", names, &error) && names->len > 0);
    for (size_t i = 0; i < names->len; i++) {
        struct format *format = load(words_at(names, i));
        cr_assert_gt(check_draws(format, check), 20, "%s was hardly checked", format->label);
        format_free(format);
    }
}

static size_t reads_back(const struct format *format, const struct values *values, uint64_t seed)
{
    assert_round_trip(format, values, seed);
    return 1;
}

Test(shapes, what_is_generated_validates_and_reads_back_the_same)
{
    check_every_format(reads_back);
}

Test(shapes, each_form_is_drawn_at_its_largest_size)
{
    static const struct {
        const char *file;
        int64_t size;
    } cases[] = {
        {"area.format", 200000},          {"brackets.format", 200000},   {"clock.format", 200000},
        {"conditions.format", 200000},    {"falling.format", 200000},    {"neighbours.format", 200000},
        {"optional.format", 200000},      {"parents.format", 200000},    {"points.format", 200000},
        {"text.format", 200000},          {"zero-based.format", 200000}, {"maze.format", 1000},
        {"symmetric.format", 500},        {"huge.format", 1001},         {"ordered-edges.format", 200000},
        {"loops.format", 200000},         {"parallel.format", 200000},   {"at-least.format", 500},
        {"primes.format", 20000},         {"columns.format", 200000},    {"exact-sum.format", 200000},
        {"small-sum.format", 100000},     {"two-sums.format", 200000},   {"convex.format", 200000},
        {"general-position.format", 997}, {"picks.format", 200000},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct format *format = load(cases[i].file);
        struct families families = {0};
        struct values values = {0};
        struct error error;
        format_add_families(format, &families);
        cr_assert_eq(format_sizes(format).high, cases[i].size, "%s", format->label);
        const struct request request = {
            .family = families.items, .seed = i, .size = cases[i].size, .is_exact = true};
        cr_assert(request.family->draw(format, &request, &values, &error), "%s", error.message);
        /* Of the numbers up to 10^1000, a random one has 1,000 digits. */
        cr_assert_geq(format_size_of(format, &values), cases[i].size - 1, "%s", format->label);
        values_free(&values);
        format_free(format);
    }
}

/* Cuts the span of the last count up to a random place, or else changes the value there. */
static void edit_at_random(struct choices *choices, bool cuts, struct rng *rng)
{
    AUTO(span) span = span_new();
    size_t position = rng_below(rng, choices_length(choices));
    struct choice *choice = choice_at(choices, position);
    if (!cuts && choice->kind != CHOICE_FIXED)
        choice->value = rng_in(rng, choice->range);
    while (cuts && !span_find(&span, choices, position, 0) && position > 0)
        position--;
    if (span.length == 0)
        return;
    const int64_t length = rng_skewed(rng, (struct range){1, span.length});
    const struct range places = {0, span.length - length};
    const int64_t from = rng_in(rng, places);
    const int64_t from_column = rng_in(rng, places);
    span_cut(&span, (struct cut){length, from, from_column, rng_one_in(rng, 2)}, choices);
}

static size_t survives_edits(const struct format *format, const struct values *values, uint64_t seed)
{
    struct rng rng = {seed};
    AUTO(choices) choices = format_choices(format, values);
    struct values result = {0};
    size_t checks = 0;
    for (int step = 0; step < 8; step++) {
        edit_at_random(&choices, step % 2, &rng);
        if (format_refit(&choices, &result))
            checks += reads_back(format, &result, seed);
        choices_restore(&choices);
    }
    values_free(&result);
    return checks;
}

Test(shapes, every_shrink_step_stays_valid)
{
    check_every_format(survives_edits);
}

Test(shapes, enumeration_counts_as_combinatorics_does)
{
    static const struct {
        const char *source;
        int64_t size;
        long count;
    } cases[] = {
        {"n=int(1, 9)\npermutation(n)", 5, 120},
        {"n=int(1, 9)\narray(n, int(1, 4), sorted)", 3, 20},
        {"n=int(1, 9)\nstring(n, \"a-e\", distinct)", 3, 60},
        {"n=int(1, 9)\ntree(n)", 4, 16L * 6 * 8}, /* trees, orders of edges, orders of ends */
        {"n=int(1, 9)\ntree(n, zero_based)", 3, 24},
        {"n=int(1, 9)\narray(n - 1 as i, int(1, i))", 5, 24},
        {"n=int(1, 9)\nrepeat n { x=int(1, 3) y=int(1, 3) require((x + y) % 2 == 1) }", 2, 16},
        {"n=int(1, 9)\nrepeat n distinct { int(1, 2) int(1, 2) }", 3, 24},
        {"n=int(1, 9)\ngrid(n, n, \".#\", once(\"SE\"))", 2, 48},
        {"n=int(1, 9)\nstring(2 * n, \"()\", balanced)", 6, 132},
        {"n=int(1, 9) m=int(1, 9)\ngrid(n, m, \"a\")\ntotal(n * m, 6)", 3, 4},
        {"n=int(1, 9)\narray(n, int(1, 4), descending, distinct)", 3, 4},
        {"n=int(1, 9)\narray(n, int(1, 3), adjacent_differ)", 4, 24},
        {"n=int(1, 9)\narray(n, either { \"-1\" } or { int(1, n) })", 3, 64},
        {"n=int(1, 9)\nmatrix(n, n, int(1, 2), symmetric)", 3, 64},
        {"n=int(1, 9)\nrepeat n { join(int(0, 23, width(2)), \":\", int(0, 59, width(2))) }", 1, 1440},
        {"line(int(1, 9), \"ab\")", 4, 32},
        {"bigint(0, 255)", 3, 156},
        {"bigint(-25, 255)", 3, 172},
        {"n=int(1, 9)\ntree(n, ordered)", 4, 96},
        {"n=int(1, 9)\ngraph(n, 2, loops, ordered)", 2, 6},
        {"n=int(1, 9)\ngraph(n, 2, int(1, 2), edge, parallel)", 2, 16},
        {"n=int(1, 9)\ngrid(n, n, \".#\", at_least(\".#\"))", 2, 14},
        {"n=int(1, 9)\narray(n, int(1, 10, prime))", 2, 16},
        {"n=int(1, 9)\na=array(n, int(1, 9)) require(sum(a) == 6)", 3, 10},
        {"n=int(1, 9)\nrepeat n { int(1, 4, sorted, distinct) int(1, 2, distinct) }", 2, 12},
        {"n=int(1, 9)\nrepeat n convex { int(0, 1) int(0, 1) }", 3, 12},
        {"n=int(1, 9)\nrepeat n no_three_in_line { int(0, 2) int(0, 2) }", 3, 456},
        {"n=int(1, 9)\na=array(n, int(1, 3), distinct)\narray(n, take(a))", 3, 36},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autoptr(GString) source = g_string_new(NULL);
        struct values values = {0};
        struct error error;
        g_string_append(source, cases[i].source);
        struct format *format = format_parse("f", source, &error);
        struct enumeration enumeration = {.sizes = {cases[i].size, cases[i].size}};
        long count = 0;
        while (format_enumerate(format, &enumeration, &values, &error) == CHECK_YES)
            count++;
        cr_assert_eq(count, cases[i].count, "%s has %ld", cases[i].source, count);
        values_free(&enumeration.choices);
        values_free(&enumeration.ceilings);
        values_free(&values);
        format_free(format);
    }
}
