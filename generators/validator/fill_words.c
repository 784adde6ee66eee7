/* Fills a column of words, such as a list of names or the rows of a grid. Their lengths are settled already.
 */
#include "generators/validator/column.h"

enum { MOST_LETTERS = 128 };

/* The letters to fill with are the rule's or the pattern's, less a space. Those that come once are its marks.
 */
static struct alphabet find_alphabet(const struct column *column, char letters[MOST_LETTERS])
{
    const struct rule *rule = column->rule;
    struct alphabet alphabet = {.letters = letters, .mark_count = rule->border ? 0 : (int)strlen(rule->once)};
    alphabet.count = rule_letters(rule, &column->trace->sites[column->site], letters);
    if (alphabet.count == 0)
        letters[alphabet.count++] = 'a';
    g_strlcpy(letters + alphabet.count, rule->once, sizeof rule->once);
    return alphabet;
}

static char *letters_at(const struct column *column, size_t index)
{
    return read_letters(column->trace, column_at(column, index));
}

static size_t length_at(const struct column *column, size_t index)
{
    return (size_t)column_at(column, index)->value;
}

/* Spaces stand singly between letters, which any statement allows. */
static void add_spaces(struct column *column, char *letters, size_t length)
{
    for (size_t i = 1; i + 1 < length; i++)
        if (letters[i - 1] != ' ' && rng_one_in(&column->rng, 5))
            letters[i] = ' ';
}

static void spell(const struct column *column, const struct alphabet *alphabet, size_t index,
                  const int64_t *places)
{
    for (size_t i = 0; i < length_at(column, index); i++)
        letters_at(column, index)[i] = alphabet->letters[places[i]];
}

static void fill_free_word(struct column *column, const struct alphabet *alphabet, size_t index)
{
    const size_t length = length_at(column, index);
    word_shape *shape = length > 0 ? column->order.recipe->word : NULL;
    g_autofree int64_t *places = g_new(int64_t, length);
    if (shape) /* words of neighbouring sites must differ too */
        shape(places, length, alphabet->count, index + column->site);
    else
        fill_letters(column->spread, *alphabet, (struct slot){(int64_t)index, (int64_t)column->length},
                     places, (int64_t)length, &column->rng);
    spell(column, alphabet, index, places);
    const char *own =
        column->rule->alphabet[0] ? column->rule->alphabet : column->trace->sites[column->site].alphabet;
    if (!shape && own[0] == ' ')
        add_spaces(column, letters_at(column, index), length);
}

/* Sites with one alphabet and length find the same blocks. That is slow, so later test cases go without. */
static void make_colliding(const struct column *column, const struct alphabet *alphabet)
{
    if (!column->is_first || alphabet->count < 2 || length_at(column, 0) < LEAST_COLLIDING)
        return;
    struct collision collision;
    collision_find(&collision, column->order.recipe->constants, *alphabet, length_at(column, 0),
                   &(struct rng){column->order.seed});
    for (size_t index = 0; index < column->length; index++) {
        g_autofree int64_t *places = g_new(int64_t, length_at(column, index));
        if (collision_fill(&collision, places, length_at(column, index), index + column->site))
            spell(column, alphabet, index, places);
    }
}

/* Draws a word again until it is new. If that takes too long, the word gets a letter more. */
static void make_distinct(struct column *column, const struct alphabet *alphabet)
{
    enum { TRIES_AT_ONE_LENGTH = 4, MOST_TRIES = 40 };
    struct set seen = {0};
    for (size_t index = 0; index < column->length; index++) {
        struct read *read = column_at(column, index);
        for (int tries = 1; tries < MOST_TRIES; tries++) {
            if (set_add(&seen, hash_bytes(0, letters_at(column, index), length_at(column, index))))
                break;
            if (tries % TRIES_AT_ONE_LENGTH == 0 && read->value < read->range.high &&
                !column->rule->most.is_set) {
                trace_set_word(column->trace, read, letters_at(column, index), length_at(column, index));
                g_string_append_c(column->trace->text, ' ');
                read->value++;
            }
            for (size_t i = 0; i < length_at(column, index); i++)
                letters_at(column, index)[i] =
                    alphabet->letters[rng_below(&column->rng, (uint64_t)alphabet->count)];
        }
    }
    set_free(&seen);
}

/* Grids */

static bool is_grid(const struct column *column)
{
    for (size_t row = 0; row < column->length; row++)
        if (length_at(column, row) != length_at(column, 0))
            return false;
    return length_at(column, 0) > 0;
}

static void fill_rows_of_maze(struct column *column, const struct alphabet *alphabet)
{
    const size_t width = length_at(column, 0);
    g_autofree int64_t *cells = g_new(int64_t, column->length * width);
    fill_maze(column->order.recipe, *alphabet, cells, column->length, width, &column->rng);
    for (size_t row = 0; row < column->length; row++)
        spell(column, alphabet, row, cells + row * width);
}

static bool is_on_border(const struct column *column, size_t row, size_t across)
{
    return row == 0 || across == 0 || row + 1 == column->length || across + 1 == length_at(column, row);
}

static void draw_border(const struct column *column)
{
    for (size_t row = 0; row < column->length; row++)
        for (size_t across = 0; across < length_at(column, row); across++)
            if (is_on_border(column, row, across))
                letters_at(column, row)[across] = column->rule->border;
}

static void place_once(struct column *column, char letter)
{
    enum { MOST_TRIES = 64 };
    for (int i = 0; i < MOST_TRIES; i++) {
        const size_t row = rng_below(&column->rng, column->length);
        const size_t across = rng_below(&column->rng, length_at(column, row));
        if (length_at(column, row) == 0 || (column->rule->border && is_on_border(column, row, across)))
            continue;
        char *cell = letters_at(column, row) + across;
        if (!strchr(column->rule->once, *cell)) {
            *cell = letter;
            return;
        }
    }
}

static void fill_from_alphabet(struct column *column)
{
    const struct rule *rule = column->rule;
    char letters[MOST_LETTERS];
    const struct alphabet alphabet = find_alphabet(column, letters);
    const bool is_maze = column->order.recipe->grid && alphabet.count > 1 && is_grid(column);
    if (is_maze)
        fill_rows_of_maze(column, &alphabet);
    for (size_t i = 0; i < column->length && !is_maze; i++)
        fill_free_word(column, &alphabet, i);
    if (column->order.recipe->twist == TWIST_COLLISION)
        make_colliding(column, &alphabet);
    if (rule->arrangement == ARRANGE_DISTINCT || rule->arrangement == ARRANGE_DISTINCT_IN_INPUT)
        make_distinct(column, &alphabet);
    if (rule->border)
        draw_border(column);
    for (const char *letter = rule->once + (is_maze ? alphabet.mark_count : 0); *letter; letter++)
        place_once(column, *letter);
}

/* Words of a certain form */

static void write_numeral(struct column *column, char *digits, size_t length)
{
    const struct site *site = &column->trace->sites[column->site];
    int highest = 9;
    while (highest > 1 && !site->is_loose && !strchr(site->alphabet, '0' + highest))
        highest--;
    for (size_t i = 0; i < length; i++) {
        const struct range range = {i == 0 && length > 1 ? 1 : 0, highest};
        const struct slot slot = {(int64_t)i, (int64_t)length};
        digits[i] = (char)('0' + pattern_draw(column->spread, range, slot, &column->rng));
    }
}

static void fill_decimal(struct column *column, struct read *read)
{
    enum { WHOLE_DIGITS = 2 };
    char text[32];
    const size_t whole = 1 + rng_below(&column->rng, WHOLE_DIGITS);
    const size_t decimals = (size_t)column->rule->decimals;
    write_numeral(column, text, whole);
    text[whole] = '.';
    for (size_t i = 0; i < decimals; i++)
        write_numeral(column, text + whole + 1 + i, 1);
    trace_set_word(column->trace, read, text, whole + 1 + decimals);
}

static void write_brackets(struct column *column, char *letters, size_t length)
{
    const char *pair = strchr(column->trace->sites[column->site].alphabet, '[') ? "[]" : "()";
    size_t depth = 0;
    for (size_t i = 0; i < length; i++) {
        bool opens = rng_one_in(&column->rng, 2);
        if (column->spread.pattern == PATTERN_SORTED || column->spread.pattern == PATTERN_MINIMUM)
            opens = column->spread.pattern == PATTERN_SORTED;
        opens = depth == 0 || (opens && depth + 1 < length - i);
        letters[i] = pair[opens ? 0 : 1];
        depth = opens ? depth + 1 : depth - 1;
    }
}

/* Changes some digits to other digits, and, unless the word may be a keyword, some letters to others that
 * the samples have there. Words that were changed into nonsense are left for the repair to mend. */
static void vary_word(struct column *column, char *letters, size_t length)
{
    const bool is_keyword = column->model->keyword_sites & site_bit(column->site);
    const char *alphabet = column->rule->alphabet;
    for (size_t i = 0; i < length && alphabet[0]; i++) {
        const char other = alphabet[rng_below(&column->rng, strlen(alphabet))];
        const bool is_like = g_ascii_isalpha(letters[i]) && g_ascii_isalpha(other) &&
                             g_ascii_isupper(letters[i]) == g_ascii_isupper(other);
        if (!rng_one_in(&column->rng, 1 + length / 2))
            continue;
        if (g_ascii_isdigit(letters[i]) && !(is_keyword && length == 1))
            letters[i] =
                (char)rng_int(&column->rng, i > 0 && g_ascii_isdigit(letters[i - 1]) ? '0' : '1', '9');
        else if (is_like && !is_keyword)
            letters[i] = other;
    }
}

static void fill_listed(struct column *column, const GPtrArray *words, size_t index)
{
    const struct slot slot = {(int64_t)index, (int64_t)column->length};
    const struct range all = {0, (int64_t)words->len - 1};
    const struct fresh_rule *loop = &column->model->outline.fresh[column->site];
    const size_t drawn = (size_t)pattern_draw(column->spread, all, slot, &column->rng);
    const char *word = words_at(words, drawn);
    if (loop->stop_after > 0 && strcmp(word, loop->stop_word) == 0)
        word = words_at(words, (drawn + 1) % words->len);
    trace_set_word(column->trace, column_at(column, index), word, strlen(word));
}

static void fill_word(struct column *column, size_t index)
{
    struct read *read = column_at(column, index);
    switch (column->rule->arrangement) {
    case ARRANGE_SAMPLE_WORDS:
        fill_listed(column, column->model->sample_words[column->site], index);
        /* In a long column, only a few are varied, so that there is little to mend. */
        if (rng_below(&column->rng, column->length + 2) < 2)
            vary_word(column, letters_at(column, index), length_at(column, index));
        break;
    case ARRANGE_LITERAL_WORDS:
        fill_listed(column, column->model->literal_words, index);
        break;
    case ARRANGE_NUMERALS:
        write_numeral(column, letters_at(column, index), length_at(column, index));
        break;
    case ARRANGE_DECIMALS:
        fill_decimal(column, read);
        break;
    case ARRANGE_BRACKETS:
        if (read->value % 2 == 1)
            read->value--;
        write_brackets(column, letters_at(column, index), length_at(column, index));
        break;
    case ARRANGE_COPIES: {
        const struct read *original = column_draw_partner(column, column->positions[index]);
        if (original)
            trace_set_word(column->trace, read, read_letters(column->trace, original),
                           (size_t)original->value);
        break;
    }
    default: /* it stays as the validator's pattern drew it */
        break;
    }
}

void column_fill_words(struct column *column)
{
    if (rule_takes_any_letters(column->rule, &column->trace->sites[column->site])) {
        fill_from_alphabet(column);
        return;
    }
    for (size_t i = 0; i < column->length; i++)
        fill_word(column, i);
}
