#include "generators/probe/sizes.h"

#include "generators/probe/bound.h"
#include "harness/base/primes.h"
#include "harness/inputs/draft/write.h"

#include <inttypes.h>

enum { SMALL_COUNT = 100, COSTLY_COUNT = 10000, UNBOUNDED_COUNT = 100, MOST_SHARED = 2000000 };

/* The ways to draw an input around one number. Short texts come first. */
static const struct {
    const char *family;
    int64_t size; /* of the other counts; 0 for as large as that number */
} attempts[] = {
    {"minimum", 1}, {"random", 2}, {"random", 0},  {"tiny", 3},  {"mixed", 5},   {"small", 4},
    {"mixed", 2},   {"sorted", 3}, {"maximum", 1}, {"mixed", 0}, {"cliques", 0},
};

enum { FIRST_LARGE_ATTEMPT = 2 };

struct size_trial {
    struct prober *prober;
    struct part *draft, *part;
    bool is_count, needs_others; /* the other counts may have to grow with it */
    bool has_parity;
    bool has_no_room;     /* nothing could be drawn with the other counts small */
    int64_t breadth;      /* how long each of the things that it counts is, if that is fixed */
    size_t favourite;     /* the attempt that succeeded last */
    int64_t surely_valid; /* the most that was accepted outright */
};

static bool mentions(const char *expression, const struct part *field)
{
    return expression && field->name &&
           g_regex_match_simple(draft_text("\\b%s\\b", field->name), expression, G_REGEX_RAW, 0);
}

/* Whether it sets the length of anything. */
static bool is_count(const struct part *part, const GPtrArray *parts)
{
    bool counts = part_is_sequence(part);
    for (size_t i = 0; i < parts->len && !counts; i++) {
        const struct part *other = part_at(parts, i);
        counts = (part_is_sequence(other) || other->type == FIELD_STRING) && mentions(other->high, part);
    }
    return counts;
}

static bool is_tied_to_others(const struct part *part, const GPtrArray *parts)
{
    bool is_tied = false;
    for (size_t i = 0; i < parts->len && !is_tied; i++) {
        const struct part *other = part_at(parts, i);
        const bool has_rule = other->form == AS_GRAPH || part_has_flag(other, "distinct");
        is_tied =
            other->kind == PART_RULE ? mentions(other->text, part) : has_rule && mentions(other->high, part);
        is_tied = is_tied || (other->kind == PART_FIELD && part_has_flag(other, "distinct"));
    }
    return is_tied;
}

static bool has_parity(const struct part *part, const GPtrArray *parts)
{
    for (size_t i = 0; i < parts->len; i++)
        if (part_at(parts, i)->kind == PART_RULE && mentions(part_at(parts, i)->text, part) &&
            strchr(part_at(parts, i)->text, '%'))
            return true;
    return false;
}

/* A count such as 2^n is far past any limit while n is still small. */
static int64_t farthest_count(const struct part *part, const GPtrArray *parts, int64_t most)
{
    enum { MOST_EXPONENT = 21, MOST_ROOT = 1401 };
    for (size_t i = 0; i < parts->len; i++)
        if (part_is_sequence(part_at(parts, i)) && mentions(part_at(parts, i)->high, part) &&
            strchr(part_at(parts, i)->high, '^'))
            most = MIN(most, g_str_has_prefix(part_at(parts, i)->high, "2^") ? MOST_EXPONENT : MOST_ROOT);
    return most;
}

static bool accepts_attempt(struct size_trial *trial, const struct format *format, int64_t value,
                            size_t index)
{
    const bool is_costly = trial->is_count && value * MAX(trial->breadth, 1) > COSTLY_COUNT;
    const bool may_need_room = trial->is_count || trial->has_no_room || index == trial->favourite;
    if (attempts[index].size == 0 && !(trial->needs_others && may_need_room) && value > SMALL_COUNT)
        return false;
    if (trial->has_no_room && index != FIRST_LARGE_ATTEMPT)
        return false;
    if (is_costly && index != trial->favourite && !(index == FIRST_LARGE_ATTEMPT && trial->needs_others))
        return false;
    const int64_t size = attempts[index].size ? attempts[index].size : CLAMP(value, 1, MOST_PROBED_COUNT);
    const struct request request = {.seed = rng_stream((uint64_t)value, index).state,
                                    .size = format->has_dimensions ? size : MAX(size, ABS(value / 2) * 2),
                                    .is_exact = true};
    g_autoptr(GString) text = g_string_new(NULL);
    if (!prober_accepts_draw(trial->prober, format, attempts[index].family, request, text)) {
        trial->has_no_room = text->len == 0;
        return false;
    }
    /* The part may be in rows of which this draw has none. */
    if (trial->part->kind != PART_FIELD)
        return (int64_t)text->len >= value;
    return strstr(text->str, draft_text("%" PRId64, value)) ||
           (trial->has_parity && strstr(text->str, draft_text("%" PRId64, value - 1)));
}

/* With the part fixed at the value. A later count has not had its turn, and may be forced as high. */
static struct format *format_with(const struct size_trial *trial, int64_t value)
{
    g_autoptr(GPtrArray) originals = draft_parts(trial->draft);
    g_autoptr(owned_draft) draft = draft_copy(trial->draft);
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    unsigned place = 0;
    g_ptr_array_find(originals, trial->part, &place);
    part_set_count(part_at(parts, place), draft_number(value));
    if (trial->has_parity && value > -INT64_MAX)
        part_at(parts, place)->low = draft_number(value - 1);
    for (size_t i = place + 1; i < parts->len && trial->breadth == 0; i++) {
        struct part *later = part_at(parts, i);
        int64_t most;
        if (later->type == FIELD_INT && is_count(later, parts) && draft_read_number(later->high, &most))
            later->high =
                draft_number(MAX(most, farthest_count(later, parts, MIN(value, MOST_PROBED_COUNT) + 1)));
    }
    struct error ignored;
    return draft_parse(draft, &ignored);
}

static bool accepts_own_number(int64_t value, void *context)
{
    struct size_trial *trial = context;
    if (part_has_flag(trial->part, "prime"))
        value = prime_up_to(value);
    struct format *format = format_with(trial, value);
    bool is_valid = false;
    trial->has_no_room = false;
    for (size_t i = 0; format && i < COUNT(attempts) && !is_valid; i++) {
        const size_t index = (trial->favourite + i) % COUNT(attempts);
        is_valid = accepts_attempt(trial, format, value, index);
        trial->favourite = is_valid ? index : trial->favourite;
    }
    format_free(format);
    if (is_valid && !trial->prober->was_slow)
        trial->surely_valid = MAX(trial->surely_valid, value);
    return is_valid;
}

static void widen(struct size_trial *trial, int64_t most)
{
    struct part *part = trial->part;
    int64_t known;
    if (draft_read_number(part->low, &known)) {
        const struct bound_search down = {accepts_own_number, trial, -1, trial->is_count ? 0 : -INT64_MAX, 0};
        const int64_t least = bound_find(&down, known);
        if (least > -INT64_MAX)
            part->low = draft_number(least);
    }
    if (draft_read_number(part->high, &known)) {
        most = MAX(most, MIN(known, INT64_MAX - 1) + 1);
        const struct bound_search up = {accepts_own_number, trial, 1, most,
                                        trial->is_count ? COSTLY_COUNT : 0};
        int64_t found = bound_find(&up, known);
        const bool is_unbounded = found == most && most >= MOST_PROBED_COUNT;
        if (is_unbounded)
            found = trial->surely_valid < most ? trial->surely_valid : trial->is_count ? UNBOUNDED_COUNT : 0;
        part->high = draft_number(MAX(known, found));
    }
}

static bool is_widened(const struct part *part)
{
    if (part_is_sequence(part))
        return !part_is_counted(part);
    return part->type == FIELD_INT && !part->is_end && (part->name || !part_sequence(part));
}

void probe_sizes(struct prober *prober, struct part *draft, int64_t most)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    for (size_t i = 0; i < parts->len; i++) {
        struct part *part = part_at(parts, i);
        if (!is_widened(part))
            continue;
        struct size_trial trial = {prober,
                                   draft,
                                   part,
                                   .is_count = is_count(part, parts),
                                   .needs_others = is_tied_to_others(part, parts),
                                   .has_parity = has_parity(part, parts)};
        const bool sets_size = trial.is_count || (part->name && most < MOST_PROBED_COUNT);
        widen(&trial, sets_size ? farthest_count(part, parts, most) : INT64_MAX);
    }
}

double room_to_grow(struct part *draft, int64_t enough)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    int64_t least = enough;
    for (size_t i = 0; i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        int64_t low;
        int64_t high;
        if (is_widened(part) && is_count(part, parts) && draft_read_number(part->low, &low) &&
            draft_read_number(part->high, &high))
            least = MIN(least, low == high ? 1 : high);
    }
    return (double)least / (double)enough;
}

/* Shared limits */

/* One count is inside another's rows, as the columns of a grid or the lengths of test cases are. */
struct nesting {
    struct size_trial trial; /* of the outer count */
    struct part *inner;
};

/* The outer count grows, while the inner one stays at its most. */
static int64_t most_product(struct nesting nesting, int64_t inner_most, int64_t outer_most)
{
    const struct part usual = *nesting.inner;
    part_set_count(nesting.inner, draft_number(inner_most));
    const struct bound_search up = {accepts_own_number, &nesting.trial, 1,
                                    MIN(outer_most, MOST_SHARED / inner_most + 1), 1};
    const int64_t outer = bound_find(&up, 1);
    *nesting.inner = usual;
    return outer * inner_most;
}

static int64_t most_of(const struct part *count)
{
    int64_t most = 0;
    return draft_read_number(count->high, &most) ? most : 0;
}

static struct part *last_in_sight(const struct part *part)
{
    g_autoptr(GPtrArray) fields = part_fields_in_sight(part);
    return part_at(fields, fields->len - 1);
}

static void limit_product(struct nesting nesting, struct part *rows)
{
    struct part *outer = nesting.trial.part;
    struct part *inner = nesting.inner;
    const int64_t inner_most = most_of(inner);
    const int64_t outer_most = most_of(outer);
    if (inner_most < 2 || outer_most < 2)
        return;
    const int64_t product = most_product(nesting, inner_most, outer_most);
    const bool has_not_grown =
        product == inner_most && part_sequence(inner) != rows && inner_most < COSTLY_COUNT;
    if (product == inner_most * outer_most || has_not_grown)
        return;
    const char *limit = draft_number(MAX(MIN(product, MOST_SHARED), outer_most));
    if (part_sequence(inner) == rows)
        part_add_rule_after(rows, draft_text("total(%s, %s)", inner->name, limit));
    else
        part_add_rule_after(last_in_sight(rows),
                            draft_text("require(%s * %s <= %s)", outer->name, inner->name, limit));
}

/* The field that is the whole count of the sequence or the word; or NULL. */
static struct part *counter_of(const struct part *part)
{
    g_autoptr(GPtrArray) fields = part_fields_in_sight(part);
    for (size_t i = 0; i < fields->len; i++)
        if (part_at(fields, i)->name == part->high && part_is_counted(part))
            return part_at(fields, i);
    return NULL;
}

void probe_shared_limits(struct prober *prober, struct part *draft)
{
    g_autoptr(GPtrArray) parts = draft_parts(draft);
    g_autoptr(GPtrArray) done = g_ptr_array_new();
    for (size_t i = 0; i < parts->len; i++) {
        const struct part *part = part_at(parts, i);
        struct part *rows = part_is_sequence(part) || part->type == FIELD_STRING ? part_sequence(part) : NULL;
        struct part *inner = rows ? counter_of(part) : NULL;
        struct part *outer = inner ? counter_of(rows) : NULL;
        if (!outer || outer == inner || g_ptr_array_find(done, inner, NULL))
            continue;
        g_ptr_array_add(done, inner);
        const int64_t breadth = most_of(inner);
        limit_product((struct nesting){{prober, draft, outer, .is_count = true, .breadth = breadth}, inner},
                      rows);
    }
}
