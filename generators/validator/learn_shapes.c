/* Learns which shapes the families may propose, by looking at a small input with every dimension at one size.
 */
#include "generators/validator/draw.h"
#include "generators/validator/learn.h"
#include "generators/validator/sizing.h"

struct survey {
    struct model *model;
    struct draw_request request;
    struct trace *trace;
    int64_t reads[MAX_SITES];
    const struct read *first[MAX_SITES], *last[MAX_SITES];
    /* Sites at which a read has begun a line; has had a lower bound other than that of the first; and has had
     * one that is not the value before it, or one more. */
    uint64_t line_starts, moving_lows, free_lows;
};

static void take_survey(struct survey *survey)
{
    draw_once(survey->model, survey->model->rules, survey->request, survey->trace);
    for (size_t i = 0; i < trace_length(survey->trace); i++) {
        const struct read *read = read_at(survey->trace, i);
        if (survey->reads[read->site]++ == 0)
            survey->first[read->site] = read;
        survey->last[read->site] = read;
        if (read->flags & READ_STARTS_LINE)
            survey->line_starts |= site_bit(read->site);
        if (read->range.low != survey->first[read->site]->range.low)
            survey->moving_lows |= site_bit(read->site);
        if (i == 0 || read->range.low < read[-1].value || read->range.low > (wide_int)read[-1].value + 1)
            survey->free_lows |= site_bit(read->site);
    }
}

/* The most that a dimension which drives the site can be. */
static int64_t reach_of(const struct outline *outline, size_t site)
{
    int64_t reach = 0;
    for (size_t other = 0; other < MAX_SITES; other++)
        for (enum dimension_kind kind = 0; kind < DIMENSION_KINDS; kind++)
            if (outline_has(outline, other, kind) &&
                (outline->dimensions[other][kind].drives & site_bit(site)))
                reach = MAX(reach, outline->dimensions[other][kind].most);
    return reach;
}

/* Edges that no check asks for */

/* Whether the read is one of the labels from 0 or 1 that an earlier count gives the number of. */
static bool is_label(const struct survey *survey, const struct read *read)
{
    if (read_kind(survey->trace, read) != SITE_INTEGER || !range_holds((struct range){0, 1}, read->range.low))
        return false;
    for (size_t site = 0; site < read->site; site++) {
        const struct read *count = survey->first[site];
        if (count && outline_has(&survey->model->outline, site, DIMENSION_COUNT) &&
            count->range.high != read->range.high && count->value - 1 == read->range.high - read->range.low)
            return true;
    }
    return false;
}

static bool may_end_edge(const struct survey *survey, const struct read *read)
{
    if (read == read_at(survey->trace, 0) || (read->flags & READ_STARTS_LINE) ||
        survey->reads[read->site] < 2)
        return false;
    const struct read *start = read - 1;
    const struct rule *rules = survey->model->rules;
    const enum arrangement own = rules[read->site].arrangement;
    const bool is_free =
        rules[start->site].arrangement == ARRANGE_FREELY && (own == ARRANGE_FREELY || own == ARRANGE_POINTS);
    return is_free && (start->flags & READ_STARTS_LINE) && start->site != read->site &&
           is_label(survey, start) && is_label(survey, read);
}

static bool accepts(const struct survey *survey, const struct rule *rules)
{
    g_autoptr(owned_trace) trace = trace_new();
    draw_once(survey->model, rules, survey->request, trace);
    return trace->ending == ENDING_COMPLETE && trace->failures->len <= survey->trace->failures->len;
}

/* Whether a count of the site's own says how many lines it has, and not only the number of labels. */
static bool has_own_count(const struct survey *survey, size_t site)
{
    const struct outline *outline = &survey->model->outline;
    const struct read *read = survey->first[site];
    for (size_t other = 0; other < site; other++) {
        const struct dimension *count = &outline->dimensions[other][DIMENSION_COUNT];
        if (survey->first[other] && (count->drives & site_bit(site)) && survey->first[other] < read &&
            survey->reads[other] * survey->first[other]->value == survey->reads[site])
            return true;
    }
    return false;
}

static bool sample_has_cycle(const struct model *model, size_t site)
{
    for (size_t i = 0; i < model->sample_count; i++)
        if (trace_find_cycle(g_ptr_array_index(model->examples, i), site) > 0)
            return true;
    return false;
}

/* n - 1 pairs of labels are a tree in nearly every statement, whether or not the validator checks that. Any
 * other number of them may be a graph, or as well queries, so only some families make edges of them. */
static void propose_edges(const struct survey *survey, size_t site)
{
    struct model *model = survey->model;
    const struct read *read = survey->first[site];
    const int64_t tree_edges = MAX(read->range.high - read->range.low, 1);
    const bool is_tree = !has_own_count(survey, site) && survey->reads[site] % tree_edges == 0 &&
                         !sample_has_cycle(model, site);
    struct rule *kept = is_tree ? model->rules : model->graph_rules;
    struct rule rules[MAX_SITES];
    memcpy(rules, kept, sizeof rules);
    /* A check that no pair comes twice, in that order, is one for a directed graph. */
    const unsigned direction = rules[site].arrangement == ARRANGE_POINTS ? GRAPH_DIRECTED : 0;
    rules[site].arrangement = ARRANGE_EDGES;
    rules[site].partner = read[-1].site;
    rules[site].graph_flags = is_tree ? GRAPH_TREE : GRAPH_CONNECTED | direction;
    if (!accepts(survey, rules))
        return;
    model->graph_rules[site] = kept[site] = rules[site];
    if (is_tree)
        model->replayer.tree_sites |= site_bit(site);
}

/* Traits */

static unsigned traits_of_edges(const struct survey *survey, size_t site)
{
    const struct read *end = survey->first[site];
    const bool has_weight = !(end[1].flags & READ_STARTS_LINE) && read_is_number(survey->trace, end + 1);
    if (!has_own_count(survey, site))
        return TRAIT_EDGES;
    if (graph_is_forest(survey->model->graph_rules[site].graph_flags))
        return TRAIT_EDGES | TRAIT_EDGE_COUNT;
    return TRAIT_EDGES | TRAIT_EDGE_COUNT | TRAIT_CYCLES | (has_weight ? TRAIT_WEIGHTS : 0);
}

/* Takes note of a read that is at least the one before it, by its bounds or by a rule. */
static unsigned traits_of_range(const struct survey *survey, size_t site)
{
    struct model *model = survey->model;
    const struct read *end = survey->first[site];
    if (survey->reads[site] < 2 || (survey->line_starts & site_bit(site)))
        return 0;
    const struct bound least = model->rules[site].least;
    const struct bound most = model->rules[end[-1].site].most;
    const bool has_rule =
        (least.has_site && least.site == end[-1].site) || (most.has_site && most.site == site);
    if (!has_rule && !(survey->moving_lows & ~survey->free_lows & site_bit(site)))
        return 0;
    model->range_starts |= site_bit(end[-1].site);
    model->range_ends |= site_bit(site);
    return TRAIT_RANGES;
}

/* Takes note of a read that follows the first of its line, and has the same wide bounds. */
static unsigned traits_of_point(const struct survey *survey, size_t site)
{
    const struct read *y = survey->first[site];
    if (survey->reads[site] < 2 || (survey->line_starts & site_bit(site)) || is_label(survey, y))
        return 0;
    const struct read *x = y - 1;
    const bool are_alike = x->site != site && (x->flags & READ_STARTS_LINE) &&
                           read_kind(survey->trace, x) == read_kind(survey->trace, y) &&
                           x->range.low == y->range.low && x->range.high == y->range.high;
    if (!are_alike || (wide_int)y->range.high - y->range.low + 1 < LEAST_ROOM ||
        survey->model->rules[site].least.is_set)
        return 0;
    survey->model->point_sites |= site_bit(site);
    return TRAIT_POINTS;
}

/* Whether the site fills several lines, with several reads on each. */
static bool is_matrix(const struct survey *survey, size_t site)
{
    const struct read *first = survey->first[site];
    return survey->reads[site] > survey->request.size && first[1].site == site &&
           !(first[1].flags & READ_STARTS_LINE);
}

static unsigned traits_of_numbers(const struct survey *survey, size_t site)
{
    const struct rule *rule = &survey->model->graph_rules[site];
    const struct range first = survey->first[site]->range;
    const struct range last = survey->last[site]->range;
    unsigned traits = TRAIT_NUMBERS | traits_of_range(survey, site) | traits_of_point(survey, site) |
                      (first.low < 0 ? TRAIT_NEGATIVES : 0);
    if (rule_makes_edges(rule) && survey->reads[site] > 1)
        traits |= traits_of_edges(survey, site);
    if (rule_makes_parents(rule) ||
        (first.low == first.high && last.low == first.low && last.high > first.high))
        return traits | TRAIT_EDGES;
    const bool is_long = reach_of(&survey->model->outline, site) >= LEAST_ROOM;
    if (is_long && fill_maze_alphabet(first).count > 0 && is_matrix(survey, site))
        return traits | fill_maze_traits(fill_maze_alphabet(first));
    const bool is_wide =
        (wide_int)first.high - first.low + 1 >= LEAST_ROOM || is_label(survey, survey->first[site]);
    const struct rule *rules = survey->model->rules;
    if (!is_wide || rule_makes_edges(&rules[site]) ||
        (site + 1 < MAX_SITES && rule_makes_edges(&rules[site + 1])))
        return traits;
    if (survey->trace->sites[site].kind == SITE_INTEGER)
        traits |= TRAIT_WIDE_INTEGERS | (is_long ? TRAIT_KEYS : 0);
    return traits | (is_long ? TRAIT_UNSORTED : 0);
}

static unsigned traits_of_words(const struct survey *survey, size_t site)
{
    const struct rule *rule = &survey->model->rules[site];
    if (!rule_takes_any_letters(rule, &survey->trace->sites[site]))
        return 0;
    char letters[96];
    const struct alphabet alphabet = {.letters = letters,
                                      .count = rule_letters(rule, &survey->trace->sites[site], letters)};
    const int64_t reach = reach_of(&survey->model->outline, site);
    if (alphabet.count < 2 || reach < LEAST_ROOM ||
        survey->first[site]->value < MIN(survey->request.size, reach))
        return TRAIT_ORDER;
    const bool is_tied = !outline_has(&survey->model->outline, site, DIMENSION_LENGTH);
    const bool are_rows = is_tied && survey->reads[site] > 2 && survey->first[site][1].site == site;
    return TRAIT_ORDER | TRAIT_LONG_WORDS | TRAIT_HASHED_WORDS | (are_rows ? fill_maze_traits(alphabet) : 0);
}

static unsigned traits_of(const struct survey *survey, size_t site)
{
    unsigned traits = 0;
    for (enum dimension_kind kind = 0; kind < DIMENSION_KINDS; kind++)
        if (outline_has(&survey->model->outline, site, kind))
            traits |= TRAIT_DIMENSIONS;
    if (!survey->first[site] || outline_has(&survey->model->outline, site, DIMENSION_COUNT))
        return traits;
    traits |= TRAIT_VALUES | (survey->reads[site] > 1 ? TRAIT_ORDER : 0);
    if (read_is_number(survey->trace, survey->first[site]))
        return traits | traits_of_numbers(survey, site);
    return survey->trace->sites[site].kind == SITE_WORD ? traits | traits_of_words(survey, site) : traits;
}

void learn_shapes(struct model *model)
{
    enum { SURVEYED_SIZE = 11 };
    g_autoptr(owned_trace) trace = trace_new();
    struct survey survey = {.model = model,
                            .request = {.recipe = {.pattern = PATTERN_UNIFORM},
                                        .size = model->outline.sizes.low + SURVEYED_SIZE,
                                        .is_exact = true},
                            .trace = trace};
    take_survey(&survey);
    for (size_t site = 0; site < model->replayer.site_count; site++)
        if (survey.first[site] && may_end_edge(&survey, survey.first[site]))
            propose_edges(&survey, site);
    for (size_t site = 0; site < model->replayer.site_count; site++)
        model->traits |= traits_of(&survey, site);
    if (sizing_find_tests(&model->outline))
        model->traits |= TRAIT_TESTS;
}
