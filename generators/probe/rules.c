/* Every rule that all the samples keep is put in. Then each is taken out again, unless fewer draws are valid
 * without it. */
#include "generators/probe/rules.h"

#include "generators/probe/candidates.h"
#include "harness/inputs/draft/write.h"

struct rule_search {
    struct prober *prober;
    struct part *draft;
    GArray *rules; /* of struct draft_rule */
    int valid;     /* of the small draws, under those that are on */
};

static struct draft_rule *rule_at(const struct rule_search *search, size_t index)
{
    return &g_array_index(search->rules, struct draft_rule, index);
}

static void turn_on_what_holds(struct rule_search *search, const GPtrArray *texts)
{
    for (size_t i = search->rules->len; i-- > 0;) {
        rule_at(search, i)->is_on = true;
        struct error ignored;
        g_autoptr(owned_draft) ruled = draft_with_rules(search->draft, search->rules);
        if (!ruled || !draft_check(ruled, texts, &ignored))
            g_array_remove_index(search->rules, (unsigned)i);
    }
}

/* n - 1 edges that are a tree in every sample are taken for one, even if the validator does not insist. */
static void switch_rules(struct rule_search *search, size_t from, size_t to, bool is_on)
{
    for (size_t i = from; i < to; i++)
        rule_at(search, i)->is_on = is_on || (rule_at(search, i)->kind == RULE_TREE && search->valid > 0);
}

static bool some_break_the_rules(const struct rule_search *search, const GPtrArray *texts)
{
    struct error ignored;
    g_autoptr(owned_draft) ruled = draft_with_rules(search->draft, search->rules);
    return ruled && !draft_check(ruled, texts, &ignored);
}

/* Under a condition that no rule covers, draws are valid by chance, and their number wavers. So a rule also
 * goes if one valid draw breaks it, unless it is what makes every draw valid and most are refused without it.
 */
static bool can_do_without(struct rule_search *search, size_t from, size_t to)
{
    const bool are_all_valid = search->valid == SMALL_DRAWS;
    const int as_many = are_all_valid ? SMALL_DRAWS : search->valid * 3 / 4;
    const int least = to - from > 1 ? as_many : are_all_valid ? SMALL_DRAWS * 2 / 3 : 0;
    g_autoptr(GPtrArray) draws = texts_new();
    switch_rules(search, from, to, false);
    g_autoptr(owned_draft) ruled = draft_with_rules(search->draft, search->rules);
    const int valid = ruled ? prober_count_valid(search->prober, ruled, least, draws) : -1;
    switch_rules(search, from, to, true);
    if (valid < least || (valid < as_many && !some_break_the_rules(search, draws)))
        return false;
    search->valid = valid;
    return true;
}

/* Most rules are not needed, so they go many at a time. */
static void turn_off_needless(struct rule_search *search, size_t from, size_t to)
{
    if (can_do_without(search, from, to)) {
        switch_rules(search, from, to, false);
    } else if (to - from > 1) {
        turn_off_needless(search, from, (from + to) / 2);
        turn_off_needless(search, (from + to) / 2, to);
    }
}

struct part *probe_rules(struct prober *prober, struct part *draft, const GPtrArray *texts)
{
    g_autoptr(GArray) rules = candidates_for(draft);
    struct rule_search search = {prober, draft, rules, 0};
    turn_on_what_holds(&search, texts);
    g_autoptr(owned_draft) strictest = draft_with_rules(draft, rules);
    search.valid = prober_count_valid(prober, strictest, 0, NULL);
    turn_off_needless(&search, 0, rules->len);

    /* Where no draw is valid either way, rows that could be edges most likely are. */
    for (size_t i = 0; i < rules->len && search.valid == 0; i++)
        rule_at(&search, i)->is_on = rule_at(&search, i)->kind == RULE_GRAPH;
    return draft_with_rules(draft, rules);
}
