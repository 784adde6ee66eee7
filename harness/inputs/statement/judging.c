#include "harness/inputs/statement/judging.h"

#include "harness/inputs/statement/english.h"

#include <math.h>

static const struct {
    const char *sign, *name;
} judges[] = {
    {"(?i)time limit per test", "codeforces"},
    {"Score ?: ?\\W*\\d+\\W* points|given from Standard Input", "atcoder"},
    {"CPU Time limit|\\bKattis\\b|\\\\problemname", "kattis"},
};

static double number_after(const char *pattern, const char *text, struct capture *found)
{
    return pattern_find(pattern, text, found) ? g_ascii_strtod(found->group[1], NULL) : 0;
}

/* One that metadata.yaml would refuse is left out. */
static void read_limits(const char *text, struct problem_facts *facts)
{
    struct capture found;
    double time = number_after("(?i)time limit(?: per test)?\\W*(\\d+(?:\\.\\d+)?)\\W*(m|s)", text, &found);
    if (time > 0 && g_ascii_tolower(*found.group[2]) == 'm')
        time /= 1000;
    double memory =
        number_after("(?i)memory limit(?: per test)?\\W*(\\d+(?:\\.\\d+)?)\\W*([kmg])", text, &found);
    if (memory > 0 && g_ascii_tolower(*found.group[2]) != 'm')
        memory *= g_ascii_tolower(*found.group[2]) == 'g' ? 1024 : 1.0 / 1024;
    facts->seconds = time >= 0.02 && time <= 3600 ? time : 0;
    facts->megabytes = memory >= 1 && memory <= 1 << 20 ? memory : 0;
}

static double tolerance_in(const char *sentence)
{
    struct capture found;
    if (!english_finds("OF_ERROR", sentence))
        return 0;
    if (!pattern_find("(?:(\\d)\\*)?(?:10\\^\\(?|\\b1[eE])-(\\d\\d?)\\b", sentence, &found))
        return number_after("[$](0\\.0*1)[$]", sentence, &found);
    const double tolerance =
        MAX(1, g_ascii_strtod(found.group[1], NULL)) / pow(10, g_ascii_strtod(found.group[2], NULL));
    return tolerance < 1 ? tolerance : 0;
}

static bool tells_of_many_answers(const char *sentence, enum section section)
{
    static const char *const signs[SECTIONS] = {[SECTION_STORY] = "MANY_IN_STORY",
                                                [SECTION_OUTPUT] = "MANY_IN_OUTPUT",
                                                [SECTION_REST] = "MANY_IN_REMARK"};
    return signs[section] && english_finds(signs[section], sentence) &&
           !english_finds("OF_ERROR", sentence) && !english_finds("OF_CASE", sentence);
}

/* Where there is a tolerance, the remarks on a sample tell of other roundings. */
static void read_comparison(const GPtrArray *sentences, enum section section, struct problem_facts *facts)
{
    if (section == SECTION_REST && (facts->tolerance > 0 || facts->ignores_case))
        return;
    for (size_t i = 0; i < sentences->len; i++) {
        const char *sentence = string_at(sentences, i);
        facts->tolerance = MAX(facts->tolerance, tolerance_in(sentence));
        facts->ignores_case |= section == SECTION_OUTPUT && english_finds("OF_CASE", sentence);
        facts->has_many_answers |= tells_of_many_answers(sentence, section);
    }
}

static const char *title_in(const char *story)
{
    struct capture found;
    if (pattern_find("(?m)^(?:#+ )?([A-Z][\\dx]?(?:\\.| -) \\S.{0,80}?)\\s*(?:Editorial)?\\s*$", story,
                     &found) ||
        pattern_find("\\\\problemname\\{(.{1,80})\\}", story, &found) ||
        pattern_find("(?m)^#+ (?!Problem [Ss]tatement|Notes?\\b)(\\S.{0,80}?)\\s*$", story, &found))
        return found.group[1];
    return NULL;
}

void judging_read(const struct page *page, const struct sentences *sentences, struct problem_facts *facts)
{
    const char *text = draft_text("%s%s%s", page->sections[SECTION_STORY], page->sections[SECTION_INPUT],
                                  page->sections[SECTION_REST]);
    for (size_t i = 0; i < COUNT(judges) && !facts->judge; i++)
        facts->judge = pattern_finds(judges[i].sign, text) ? judges[i].name : NULL;
    facts->title = title_in(page->sections[SECTION_STORY]);
    read_limits(draft_text("%s%s", text, page->sections[SECTION_CONSTRAINTS]), facts);
    for (enum section i = 0; i < SECTIONS; i++)
        read_comparison(sentences->of[i], i, facts);
}
