/* Draws one word: its length, then letters by the family's pattern, which its rules then correct. */
#include "generators/from_format/generator.h"

#include "harness/inputs/format/letters.h"

#include <inttypes.h>

static int64_t draw_length(struct generator *generator, const struct item *item, struct range allowed)
{
    if (!item_is_open(item))
        return allowed.low;
    allowed.low = range_clamp(allowed, word_required_count(&item->word));
    const int64_t length = dimension_draw(generator, item, allowed);
    if ((item->word.flags & FLAG_BALANCED) && length % 2 == 1)
        return length > allowed.low ? length - 1 : length + 1;
    return length;
}

/* Of the numbers up to 10^1000, only one has 1,001 digits. */
static bool is_lone_at_length(const char *most, int64_t length)
{
    return most[0] == '1' && strspn(most + 1, "0") == (size_t)length - 1 && most[length] == '\0';
}

static bool draw_sign(struct generator *generator, const struct item *item, struct spread spread)
{
    const bool may_be_negative = bigint_magnitudes(&item->word, true).most;
    if (!may_be_negative || !bigint_magnitudes(&item->word, false).most)
        return may_be_negative;
    return generator->request.size > 1 &&
           pattern_draw(spread, (struct range){-1, 0}, generator_slot(generator), &generator->rng) < 0;
}

/* Below zero, the least number has the greatest digits. */
static void draw_bigint(struct generator *generator, const struct item *item, struct values *values)
{
    const struct spread spread = generator_spread(generator, item);
    const bool is_negative = draw_sign(generator, item, spread);
    const struct magnitudes bounds = bigint_magnitudes(&item->word, is_negative);
    const struct range allowed = {(int64_t)strlen(bounds.least) + is_negative,
                                  (int64_t)strlen(bounds.most) + is_negative};
    int64_t length = draw_length(generator, item, allowed);
    const bool wants_bound = spread.pattern == PATTERN_EXTREMES ||
                             spread.pattern == (is_negative ? PATTERN_MINIMUM : PATTERN_MAXIMUM);
    if (length > allowed.low && !wants_bound && is_lone_at_length(bounds.most, length - is_negative))
        length--;
    int64_t *letters = values_extend(values, (size_t)length);
    letters[0] = BIGINT_MINUS;
    fill_letters(spread, (struct alphabet){.count = 10}, generator_slot(generator), letters + is_negative,
                 length - is_negative, &generator->rng);
    for (int64_t i = 1; i < length && is_negative; i++)
        letters[i] = 9 - letters[i];
    letters_repair(&generator->walk, item, letters, length);
}

/* Each cell takes one of the letters that must still appear, with the chance that makes all cells equally
 * likely. */
static void scatter_marks(struct generator *generator, const struct word_item *word, int64_t *letters,
                          int64_t length)
{
    const struct sequence *grid = word->role == WORD_ROW ? generator->walk.sequence : NULL;
    const int64_t cells = length * (grid ? grid->count.low - grid->index : 1);
    int64_t missing[MAX_MARKS];
    uint64_t missing_count = 0;
    for (int mark = 0; mark < word_required_count(word); mark++)
        if (!grid || !(grid->marks_seen >> mark & 1))
            missing[missing_count++] = letters_place_of_required(word, mark);
    for (int64_t i = 0; i < length && missing_count > 0; i++) {
        const uint64_t drawn = rng_below(&generator->rng, (uint64_t)(cells - i));
        if (drawn < missing_count) {
            letters[i] = missing[drawn];
            missing[drawn] = missing[--missing_count];
        }
    }
}

static void draw_letters(struct generator *generator, const struct item *item, int64_t *letters,
                         int64_t length)
{
    const struct spread spread = generator_spread(generator, item);
    const struct array_bounds distinct = {(size_t)length, {0, item->word.letter_count - 1}, ARRAY_DISTINCT};
    if (item->word.flags & FLAG_DISTINCT)
        fill_array(NULL, spread, distinct, letters, &generator->rng);
    else
        fill_letters(spread, alphabet_of_item(item), generator_slot(generator), letters, length,
                     &generator->rng);
    scatter_marks(generator, &item->word, letters, length);
}

/* The first word that is long enough decides how long the blocks may be. */
static bool draw_colliding(struct generator *generator, const struct item *item, int64_t *letters,
                           size_t length)
{
    if (generator_aim(generator)->twist != TWIST_COLLISION || !word_may_collide(item) ||
        length < LEAST_COLLIDING)
        return false;
    if (!generator->collision) {
        generator->collision = g_new(struct collision, 1);
        generator->colliding_alphabet = item->word.alphabet;
        collision_find(generator->collision, generator->recipe.constants, alphabet_of_item(item), length,
                       &generator->rng);
    }
    return g_str_equal(item->word.alphabet, generator->colliding_alphabet) &&
           collision_fill(generator->collision, letters, length, generator->words_shaped++);
}

bool word_draw(struct generator *generator, const struct item *item, struct range allowed,
               struct values *values)
{
    if (item->word.role == WORD_BIGINT) {
        draw_bigint(generator, item, values);
        return true;
    }
    if (item->word.flags & FLAG_DISTINCT)
        allowed.high = MIN(allowed.high, item->word.letter_count);
    if (allowed.low > allowed.high)
        return fail(generator->walk.error, "the alphabet is too small for %" PRId64 " distinct letters",
                    allowed.low);
    const int64_t length = draw_length(generator, item, allowed);
    if (length == 0)
        return true;
    int64_t *letters = values_extend(values, (size_t)length);
    const struct recipe *aim = generator_aim(generator);
    if (aim->word && word_is_long(item))
        aim->word(letters, (size_t)length, item->word.letter_count, generator->words_shaped++);
    else if (aim->grid && item == generator->targets.cell && generator->maze.count > 0)
        memcpy(letters, generator->maze.items + generator->walk.sequence->index * length,
               (size_t)length * sizeof *letters);
    else if (!draw_colliding(generator, item, letters, (size_t)length))
        draw_letters(generator, item, letters, length);
    letters_repair(&generator->walk, item, letters, length);
    return true;
}
