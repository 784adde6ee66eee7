#include "generators/from_format/drawer.h"

#include "harness/support/interrupt.h"

#include <inttypes.h>
#include <string.h>

enum { ATTEMPTS = 200, ELEMENT_TRIES = 40, SPARE_FAILURES = 2000, STEP_BUDGET = 50 * 1000 * 1000 };

static struct drawer *drawer_of(struct walk *walk)
{
    return (struct drawer *)walk;
}

static struct style style_of(const struct drawer *drawer, const struct item *item)
{
    struct rng own = rng_stream(drawer->request->seed + (uint64_t)drawer->attempt, item->id);
    struct style style = {(enum pattern)drawer->request->family->pattern, rng_next(&own)};
    if (style.pattern == PATTERN_MIXED)
        style.pattern = (enum pattern)rng_below(&own, PATTERN_MIXED);
    /* A value that bounds later ones, like the l of a query, would pin them all down if it were extreme. */
    static const enum pattern loose[] = {PATTERN_UNIFORM, PATTERN_MINIMUM, PATTERN_EXTREMES};
    if (item->is_used && drawer->walk.sequence && style.pattern != PATTERN_UNIFORM)
        style.pattern = loose[rng_below(&own, COUNT(loose))];
    if (drawer->is_retry || (drawer->attempt > 0 && item->is_used))
        style.pattern = drawer->failures % 2 || drawer->attempt % 2 ? PATTERN_UNIFORM : PATTERN_MAGNITUDES;
    return style;
}

static struct place place_of(const struct drawer *drawer)
{
    const struct sequence *sequence = drawer->walk.sequence;
    return sequence ? (struct place){sequence->index, MAX(sequence->count.low, 1)} : (struct place){0, 1};
}

/* With no dimension to stand for, the size bounds how far numbers stray from the simplest. */
static struct range within_size(const struct drawer *drawer, const struct item *item, struct range range)
{
    if (drawer->walk.format->has_dimensions || drawer->attempt > ATTEMPTS / 4)
        return range;
    const wide_int reach = (wide_int)drawer->request->size * power_of_ten(item->digits);
    return (struct range){range_clamp(range, -reach), range_clamp(range, reach)};
}

static int64_t take_planned(struct drawer *drawer)
{
    drawer->planned_count--;
    return *drawer->planned++;
}

static bool draw_number(struct walk *walk, const struct item *item, struct range range, int64_t *value)
{
    struct drawer *drawer = drawer_of(walk);
    if (drawer->planned_count > 0)
        *value = take_planned(drawer);
    else if (item->is_dimension || dimension_is_named(drawer, item, value))
        *value = dimension_draw(drawer, item, range);
    else
        *value = pattern_draw(style_of(drawer, item),
                              within_size(drawer, item, dimension_within_total(drawer, item, range)),
                              place_of(drawer), &drawer->rng);
    return true;
}

static bool draw_letters(struct drawer *drawer, const struct item *item, struct range allowed,
                         struct values *values)
{
    const struct range alphabet = {0, (int64_t)item->letter_count - 1};
    if (item->flags & FLAG_DISTINCT)
        allowed.high = MIN(allowed.high, alphabet.high + 1);
    if (allowed.low > allowed.high)
        return fail(drawer->walk.error, "the alphabet is too small for %" PRId64 " distinct letters",
                    allowed.low);
    const int64_t length = item_is_open(item) ? dimension_draw(drawer, item, allowed) : allowed.low;
    const struct style style = style_of(drawer, item);
    const int64_t shift = style.pattern == PATTERN_PERIODIC ? place_of(drawer).index : 0; /* a checkerboard */
    const size_t start = values->count;
    for (int64_t i = 0; i < length; i++)
        values_push(values, pattern_draw(style, alphabet, (struct place){i + shift, length}, &drawer->rng));
    if ((item->flags & FLAG_DISTINCT) && length > 0)
        pattern_draw_array(style, alphabet, FLAG_DISTINCT, values->items + start, (size_t)length,
                           &drawer->rng);
    return true;
}

static bool draw_word(struct walk *walk, const struct item *item, struct range length)
{
    struct drawer *drawer = drawer_of(walk);
    if (drawer->planned_count == 0)
        return draw_letters(drawer, item, length, walk->values);
    for (int64_t left = take_planned(drawer); left > 0; left--)
        values_push(walk->values, take_planned(drawer));
    return true;
}

static bool may_retry(struct drawer *drawer)
{
    return ++drawer->failures < SPARE_FAILURES + 8 * (int64_t)drawer->walk.values->count &&
           drawer->walk.steps < STEP_BUDGET && !interrupted();
}

/* Walks one element that begins with the planned values. The rest is drawn again if it breaks a rule. */
static bool draw_element(struct drawer *drawer, struct sequence *sequence, const int64_t *planned,
                         size_t count)
{
    const bool was_retry = drawer->is_retry;
    bool ok = false;
    for (int tries = 0; !ok && (tries == 0 || (tries < ELEMENT_TRIES && may_retry(drawer))); tries++) {
        drawer->planned = planned;
        drawer->planned_count = count;
        drawer->is_retry = was_retry || tries > 0;
        ok = walk_element(&drawer->walk, sequence);
    }
    drawer->planned_count = 0;
    drawer->is_retry = was_retry;
    return ok;
}

static bool draw_edges(struct drawer *drawer, struct sequence *sequence, size_t count)
{
    struct edge *edges = edges_draw(drawer->layout, sequence->item->flags / FLAG_DIRECTED,
                                    (uint32_t)sequence->vertices, count, &drawer->rng);
    bool ok = true;
    for (size_t i = 0; i < count && ok; i++) {
        const struct edge coming = edges[MIN(i + 8, count - 1)];
        if (sequence->leaders) { /* the walk will look these up, and in a large graph they are far away */
            __builtin_prefetch(&sequence->leaders[coming.from]);
            __builtin_prefetch(&sequence->leaders[coming.to]);
        }
        ok = draw_element(drawer, sequence, (const int64_t[]){edges[i].from, edges[i].to}, 2);
    }
    free(edges);
    return ok;
}

static bool draw_flagged_numbers(struct drawer *drawer, struct sequence *sequence, size_t count)
{
    const struct item *item = sequence->item;
    struct range range;
    if (!walk_range(&drawer->walk, item->body, &range))
        return false;
    const wide_int needed = item->flags & FLAG_DISTINCT ? (wide_int)count - 1 : 0;
    if ((wide_int)range.high - range.low < needed)
        return fail(drawer->walk.error, "the range is too small for %zu distinct values", count);
    const struct range narrow = within_size(drawer, item->body, range);
    int64_t *values = g_malloc0_n(count, sizeof *values);
    pattern_draw_array(style_of(drawer, item->body),
                       (wide_int)narrow.high - narrow.low < needed ? range : narrow, item->flags, values,
                       count, &drawer->rng);
    bool ok = true;
    for (size_t i = 0; i < count && ok; i++)
        ok = draw_element(drawer, sequence, &values[i], 1);
    free(values);
    return ok;
}

struct vocabulary {
    const struct item *word;
    struct values values; /* each word's length, then its letters */
    size_t *starts;
};

static int compare_words(const void *a, const void *b, void *context)
{
    const struct vocabulary *vocabulary = context;
    const int64_t *values = vocabulary->values.items;
    return values_compare_words(vocabulary->word, values + *(const size_t *)a, values + *(const size_t *)b);
}

static bool draw_vocabulary(struct drawer *drawer, struct vocabulary *vocabulary, size_t count,
                            bool is_distinct)
{
    struct values *values = &vocabulary->values;
    const bool was_retry = drawer->is_retry;
    struct set seen = {0};
    struct range length;
    bool ok = walk_range(&drawer->walk, vocabulary->word, &length);
    for (size_t drawn = 0, repeats = 0; drawn < count && ok;) {
        const size_t start = vocabulary->starts[drawn] = values->count;
        values_push(values, 0);
        ok = draw_letters(drawer, vocabulary->word,
                          start > MAX_INPUT_VALUES / 8 ? (struct range){length.low, range_clamp(length, 12)}
                                                       : length,
                          values);
        values->items[start] = (int64_t)(values->count - start - 1);
        const bool is_new =
            !is_distinct ||
            set_add(&seen, hash_bytes(0, values->items + start, (values->count - start) * sizeof(int64_t)));
        drawn += is_new;
        repeats = is_new ? 0 : repeats + 1;
        values->count = is_new ? values->count : start;
        drawer->is_retry = was_retry || !is_new;
        drawer->failures += !is_new;
        if (repeats > SPARE_FAILURES || values->count > MAX_INPUT_VALUES)
            ok = fail(drawer->walk.error, "there are not %zu distinct words", count);
    }
    drawer->walk.steps += (int64_t)seen.count;
    drawer->is_retry = was_retry;
    set_free(&seen);
    return ok;
}

static bool draw_flagged_words(struct drawer *drawer, struct sequence *sequence, size_t count)
{
    const unsigned flags = sequence->item->flags;
    struct vocabulary vocabulary = {sequence->item->body, .starts = g_malloc0_n(count, sizeof(size_t))};
    bool ok = draw_vocabulary(drawer, &vocabulary, count, flags & FLAG_DISTINCT);
    if (ok && (flags & FLAG_SORTED))
        qsort_r(vocabulary.starts, count, sizeof(size_t), compare_words, &vocabulary);
    for (size_t i = 0; i < count && ok; i++) {
        const int64_t *word = vocabulary.values.items + vocabulary.starts[i];
        ok = draw_element(drawer, sequence, word, 1 + (size_t)word[0]);
    }
    values_free(&vocabulary.values);
    free(vocabulary.starts);
    return ok;
}

static bool draw_sequence(struct walk *walk, struct sequence *sequence)
{
    struct drawer *drawer = drawer_of(walk);
    const struct item *item = sequence->item;
    if (item_is_open(item))
        sequence->count.low = dimension_draw(drawer, item, sequence->count);
    const size_t count = (size_t)sequence->count.low;
    if (item->vertices)
        return draw_edges(drawer, sequence, count);
    if (item->flags && count > 0)
        return (item->body->kind == ITEM_WORD ? draw_flagged_words : draw_flagged_numbers)(drawer, sequence,
                                                                                           count);
    while ((size_t)sequence->index < count)
        if (!draw_element(drawer, sequence, NULL, 0))
            return false;
    return true;
}

/* In some inputs one branch dominates: mostly updates, say, or mostly queries. */
static bool draw_either(struct walk *walk, const struct item *item)
{
    struct drawer *drawer = drawer_of(walk);
    const struct style style = style_of(drawer, item);
    const bool is_lopsided =
        style.pattern != PATTERN_UNIFORM && style.seed % 3 == 0 && !rng_one_in(&drawer->rng, 4);
    const size_t first =
        is_lopsided ? (style.seed >> 8) % item->branch_count : rng_below(&drawer->rng, item->branch_count);
    for (size_t i = 0; i < item->branch_count && (i == 0 || may_retry(drawer)); i++)
        if (walk_branch(walk, item, (first + i) % item->branch_count))
            return true;
    return false;
}

bool format_draw(const struct format *format, const struct request *request, struct values *values,
                 struct error *error)
{
    static const struct source source = {draw_number, draw_word, draw_sequence, draw_either, NULL};
    struct drawer drawer = {
        .request = request, .rng = {request->seed}, .layout = (enum layout)request->family->layout};
    if (drawer.layout == LAYOUT_MIXED)
        drawer.layout =
            rng_one_in(&drawer.rng, 2) ? LAYOUT_UNIFORM : (enum layout)rng_below(&drawer.rng, LAYOUT_MIXED);
    for (int64_t work = 0; drawer.attempt < ATTEMPTS && work < STEP_BUDGET && !interrupted();
         drawer.attempt++) {
        drawer.failures = 0;
        if (walk_format(&drawer.walk, format, &source, values, error))
            return true;
        work += drawer.walk.steps + (int64_t)values->count;
    }
    const struct position position =
        drawer.walk.culprit ? drawer.walk.culprit->position : (struct position){1, 1};
    error_prefix(error, "%s:%d:%d: no input could be made that satisfies this format: ", format->label,
                 position.line, position.column);
    return false;
}
