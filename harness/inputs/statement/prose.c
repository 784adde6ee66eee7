#include "harness/inputs/statement/prose.h"

#include "harness/inputs/statement/english.h"
#include "harness/inputs/statement/fields.h"
#include "harness/inputs/statement/layout.h"
#include "harness/inputs/statement/phrases.h"
#include "harness/inputs/statement/promises.h"

struct prose_reader {
    struct part *draft;
    struct part *holder;      /* the draft, or its repeat of test cases */
    const char *awaited_rows; /* the span of rows that have been announced, but not described */
    GPtrArray *promises;
    int unnamed_words, unnamed_numbers;
};

/* One sentence that describes a line. */
struct told_line {
    const char *rows; /* their span, if the line is repeated */
    GPtrArray *items;
    GString *unread; /* what is said of them that is not understood */
};

static void told_line_free(struct told_line *line)
{
    g_ptr_array_unref(line->items);
    text_free(line->unread);
}

static bool is_known(const struct prose_reader *reader, const char *item)
{
    struct symbol symbol;
    if (!symbol_parse(item, &symbol))
        return false;
    g_autoptr(GPtrArray) fields = fields_named((struct name_scope){.draft = reader->draft}, &symbol);
    const struct part *sequence = fields->len > 0 ? part_sequence(part_at(fields, 0)) : NULL;
    return fields->len > 0 && (!sequence || sequence == reader->holder);
}

/* Formulas */

/* Of "an integer 1<=n<=m", the name that it brings in. */
static const char *names_in(const struct prose_reader *reader, const char *formula)
{
    g_autoptr(GPtrArray) members = notation_list(pattern_replace("[<>!]=?|=", formula, ","));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    struct symbol symbol;
    for (size_t i = 0; i < members->len; i++)
        if (symbol_parse(string_at(members, i), &symbol) && !is_known(reader, string_at(members, i)) &&
            !words_contain(names, string_at(members, i)))
            strings_add(names, string_at(members, i));
    return names->len > 0 ? draft_text("$%s$", strings_join(names, ",")) : "";
}

/* Moves the relations out of the sentence: those in brackets with all that is there, and others alone. */
static const char *take_relations(const struct prose_reader *reader, const char *sentence,
                                  GPtrArray *promises)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    struct capture found;
    for (; pattern_find(" ?\\(((?:[^()$]|[$][^$]*[$])*)\\)|[$]([^$]*)[$]|`[^`]*`", sentence, &found);
         sentence = found.rest) {
        g_string_append_len(rest, sentence, found.start - sentence);
        const bool follows_noun = english_finds("AWAITS_NAMES", rest->str);
        if (strpbrk(found.group[1], "<>=") || strstr(found.group[1], "∈")) {
            strings_add(promises, found.group[1]);
        } else if (strpbrk(found.group[2], "<>=")) {
            strings_add(promises, found.group[0]);
            g_string_append(rest, follows_noun ? names_in(reader, found.group[2]) : "");
        } else {
            g_string_append(rest, found.group[0]);
        }
    }
    return draft_text("%s%s", rest->str, sentence);
}

/* Items */

static int numeral(const char *word)
{
    static const char *const words[] = {"a", "an", "one", "two", "three", "four", "five", "six"};
    for (size_t i = 0; i < COUNT(words); i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return MAX((int)i - 1, 1);
    return pattern_finds("^[$][1-6][$]$", word) ? g_ascii_digit_value(word[1]) : 0;
}

/* "n integers a[i]" is a[1~n], and so is "n integers a". */
static const char *as_array(const char *name, const char *count)
{
    struct symbol symbol;
    if (strchr(name, '~') || !symbol_parse(name, &symbol))
        return name;
    symbol.count = MAX(symbol.count, 1);
    symbol.subscripts[symbol.count - 1] = draft_text("1~%s", sentence_values(count));
    return symbol_spell(&symbol);
}

/* word, wordB, wordC: a digit would be a factor. */
static const char *invent_name(struct prose_reader *reader, const char *noun)
{
    const bool is_word = english_finds("IS_OF_WORDS", noun);
    const int count = is_word ? reader->unnamed_words++ : reader->unnamed_numbers++;
    return draft_text("%s%.*s", is_word ? "word" : "value", count > 0, &G_CSET_A_2_Z[count % 26]);
}

/* "The permutation p" speaks of the p[1~n] that is there. */
static bool is_on_line(const struct told_line *line, const char *name)
{
    for (size_t i = 0; i < line->items->len; i++)
        if (string_at(line->items, i) == name ||
            g_str_has_prefix(string_at(line->items, i), draft_text("%s[", name)))
            return true;
    return false;
}

/* The items that a mention brings in. One with no names or no count does so only at the start: later it
 * is likely to explain, as "room number i" does. */
static GPtrArray *items_of(struct prose_reader *reader, const struct told_line *line,
                           const struct capture *mention)
{
    const char *count = mention->group[1];
    const bool is_array = *count == '$' && numeral(count) == 0;
    g_autoptr(GPtrArray) names = notation_list(sentence_values(mention->group[3]));
    if (names->len == 0 && line->items->len == 0)
        for (int i = 0; i < (is_array ? 1 : numeral(count)); i++)
            strings_add(names, invent_name(reader, mention->group[2]));
    const bool may_be_new = *count || line->items->len == 0;
    GPtrArray *items = g_ptr_array_new();
    for (size_t i = 0; i < names->len; i++) {
        const char *name = string_at(names, i);
        struct symbol symbol;
        if (!may_be_new || !symbol_parse(name, &symbol) || is_on_line(line, name) || is_known(reader, name))
            continue;
        if (*count != 't' || !pattern_finds("^[ij]$", name))
            strings_add(items, is_array && names->len == 1 ? as_array(name, count) : name);
    }
    return items;
}

/* In rows, u[i] and v[i] are spoken of as u and v, so that "distinct" is about one row. */
static const char *subject_of(const GPtrArray *items)
{
    const char *list = strings_join(items, ",");
    return draft_text("$%s$", items->len > 1 ? pattern_replace("\\[[a-z]\\]", list, "") : list);
}

static void promise_or_leave(struct prose_reader *reader, struct told_line *line, const char *sentence,
                             const char *words)
{
    g_autoptr(GArray) claims = phrases_read(sentence);
    if (claims && claims->len > 0)
        strings_add(reader->promises, sentence);
    else if (!claims)
        g_string_append_printf(line->unread, " %s", words);
}

/* What follows the names may say more of them, up to where it begins to say what they mean. */
static void read_remarks(struct prose_reader *reader, struct told_line *line, const char *subject,
                         const char *remarks)
{
    struct capture meaning;
    pattern_find(english("MEANING"), remarks, &meaning);
    const char *words = string_between(remarks, meaning.start);
    if (pattern_finds("\\w{4}|[$`]", words))
        promise_or_leave(reader, line, draft_text("%s%s", subject, words), words);
    g_string_append(line->unread, meaning.start);
}

static void read_mentions(struct prose_reader *reader, struct told_line *line, const char *text)
{
    const char *subject = NULL;
    const char *remarks = text;
    struct capture mention;
    for (const char *at = text; pattern_find(english("MENTION"), at, &mention); at = mention.rest) {
        /* As in "an integer n — the length of the array a". */
        if (subject && g_str_equal(mention.group[1], "the") &&
            english_finds("EXPLAINS", string_between(remarks, mention.start)))
            continue;
        g_autoptr(GPtrArray) items = items_of(reader, line, &mention);
        if (items->len == 0)
            continue;
        if (subject)
            read_remarks(reader, line, subject, string_between(remarks, mention.start));
        else
            g_string_append_len(line->unread, text, mention.start - text);
        subject = subject_of(items);
        remarks = mention.rest;
        g_ptr_array_extend(line->items, items, NULL, NULL);
        promise_or_leave(reader, line, draft_text("%s: %s", subject, mention.group[2]), mention.group[2]);
    }
    if (subject)
        read_remarks(reader, line, subject, remarks);
}

/* With no noun, as in "The first line contains n and m", the first names that are new. */
static void read_bare_names(struct prose_reader *reader, struct told_line *line, const char *text)
{
    struct capture found;
    if (!pattern_find(english("BARE_NAMES"), text, &found))
        return;
    g_autoptr(GPtrArray) items = items_of(reader, line, &found);
    g_ptr_array_extend(line->items, items, NULL, NULL);
    g_string_append_len(line->unread, text, found.start - text);
    if (items->len > 0)
        read_remarks(reader, line, subject_of(items), found.rest);
}

/* Lines */

static const char *label_in_rows(const char *item, const char *rows)
{
    struct symbol symbol;
    if (!rows || !symbol_parse(item, &symbol) || symbol.count == 0 ||
        !subscript_is_index(symbol.subscripts[0]))
        return item;
    symbol.subscripts[0] = rows;
    return symbol_spell(&symbol);
}

static bool add_told_line(struct prose_reader *reader, const struct told_line *told)
{
    struct part *holder = told->rows ? part_add(reader->holder, PART_REPEAT) : reader->holder;
    if (told->rows && !layout_count(holder, told->rows))
        return false;
    struct part *line = part_add(holder, PART_LINE);
    for (size_t i = 0; i < told->items->len; i++) {
        const char *item = string_at(told->items, i);
        if (!layout_add_item(line, item, label_in_rows(item, told->rows)))
            return false;
    }
    return true;
}

/* All that follows the number of test cases is one of them. Queries are such if their number is all of the
 * first line. */
static bool open_test_cases(struct prose_reader *reader, const char *sentence)
{
    const GPtrArray *lines = reader->draft->parts;
    const struct part *last = lines->len > 0 ? part_at(lines, lines->len - 1) : NULL;
    if (reader->holder != reader->draft || !last || last->kind != PART_LINE ||
        part_at(last->parts, 0)->kind != PART_FIELD)
        return true;
    const bool is_alone = lines->len == 1 && last->parts->len == 1;
    if (!english_finds("COUNTS_TESTS", sentence) && !(is_alone && english_finds("COUNTS_QUERIES", sentence)))
        return true;
    reader->holder = part_add(reader->draft, PART_REPEAT);
    return layout_count(reader->holder, draft_text("1~%s", part_at(last->parts, 0)->label));
}

/* Finds which line or rows the sentence is about, and gives the text that says what they hold; or NULL. */
static const char *read_opening(struct prose_reader *reader, const char *text, struct told_line *line)
{
    struct capture found;
    if (pattern_find(english("ROWS"), text, &found)) {
        line->rows = draft_text("1~%s", found.group[1]);
        g_string_append_len(line->unread, text, found.start - text);
        return found.rest;
    }
    if (reader->awaited_rows && english_finds("EACH_ROW", text)) {
        line->rows = reader->awaited_rows;
        return text;
    }
    return english_finds("ONE_LINE", text) ? text : NULL;
}

/* As in "`.` (land) or `#` (water)". */
static const char *drop_gloss(const struct capture *found)
{
    return promise_may_be_in(found->group[0]) ? found->group[0] : "";
}

static bool read_sentence(struct prose_reader *reader, const char *sentence)
{
    sentence = pattern_map("(?<=`) \\([a-z ]+\\)", sentence, drop_gloss);
    AUTO(told_line) line = {.items = g_ptr_array_new(), .unread = g_string_new(NULL)};
    g_autoptr(GPtrArray) relations = g_ptr_array_new();
    const char *text = read_opening(reader, take_relations(reader, sentence, relations), &line);
    if (text)
        read_mentions(reader, &line, text);
    if (text && line.items->len == 0)
        read_bare_names(reader, &line, text);
    if (line.items->len == 0) {
        reader->awaited_rows = line.rows ? line.rows : reader->awaited_rows;
        if (!line.rows || promise_may_be_in(sentence))
            promises_of_input(sentence, reader->promises);
        return open_test_cases(reader, sentence);
    }
    reader->awaited_rows = NULL;
    g_ptr_array_extend(reader->promises, relations, NULL, NULL);
    if (promise_may_be_in(line.unread->str))
        strings_add(reader->promises, sentence);
    /* "t lines follow" may only say the test cases again. */
    if (line.rows && reader->holder->parts->len == 0 && reader->holder->low &&
        g_str_equal(line.rows + 2, reader->holder->low))
        line.rows = NULL;
    return add_told_line(reader, &line) && open_test_cases(reader, sentence);
}

struct part *prose_read(const GPtrArray *input, GPtrArray *promises)
{
    g_autoptr(owned_draft) draft = draft_new();
    struct prose_reader reader = {.draft = draft, .holder = draft, .promises = promises};
    bool is_read = true;
    for (size_t i = 0; i < input->len && is_read; i++)
        is_read = read_sentence(&reader, string_at(input, i));
    return is_read && reader.holder->parts->len > 0 ? g_steal_pointer(&draft) : NULL;
}
