#include "generators/probe/prober.h"

#include "generators/generators.h"
#include "generators/shapes/recipes.h"
#include "harness/base/interrupt.h"
#include "harness/inputs/draft/write.h"
#include "harness/inputs/format/inspect.h"
#include "harness/judge/problem/protocol.h"

enum { MOST_WORK = 2500, MOST_HANGS = 8, BYTES_PER_WORK = 1 << 16, LONG_INPUT_BYTES = 1 << 16 };

/* A validator checks a count as soon as it has read it. So one that is still busy with a long input has found
 * no fault there. With a short one, it has been sent on a long loop, and that is a no. */
static const double patience_for_long = 0.3, patience_for_short = 2;

void prober_init(struct prober *prober, const struct problem *problem)
{
    *prober = (struct prober){0};
    testcase_init(&prober->testcase, problem);
}

void prober_free(struct prober *prober)
{
    testcase_free(&prober->testcase);
    set_free(&prober->accepted);
    set_free(&prober->refused);
}

void prober_give_work(struct prober *prober)
{
    prober->work_left = prober->hangs >= MOST_HANGS ? 0 : MOST_WORK;
}

/* ERROR means that a validator did not finish. */
static enum check_result ask(struct prober *prober, const GString *text)
{
    struct patience patience = {.seconds =
                                    text->len > LONG_INPUT_BYTES ? patience_for_long : patience_for_short};
    struct error ignored;
    text_copy(prober->testcase.text, text);
    testcase_changed(&prober->testcase, FORM_TEXT);
    const enum check_result checked = protocol_validate(&prober->testcase, START_WARM, &patience, &ignored);
    return patience.has_run_out ? CHECK_ERROR : checked;
}

bool prober_accepts(struct prober *prober, const GString *text)
{
    const uint64_t fingerprint = hash_bytes(0, text->str, text->len);
    prober->was_slow = false;
    if (set_contains(&prober->accepted, fingerprint))
        return true;
    if (set_contains(&prober->refused, fingerprint) || prober->work_left <= 0 || interrupted())
        return false;
    prober->work_left -= 1 + (int64_t)(text->len / BYTES_PER_WORK);
    const enum check_result checked = ask(prober, text);
    if (checked != CHECK_ERROR)
        set_add(checked == CHECK_YES ? &prober->accepted : &prober->refused, fingerprint);
    else if (text->len > LONG_INPUT_BYTES)
        prober->was_slow = true;
    else if (++prober->hangs >= MOST_HANGS)
        prober->work_left = 0;
    return checked == CHECK_YES || prober->was_slow;
}

bool prober_accepts_edit(struct prober *prober, const struct sighting *field, const char *replacement)
{
    const GString *sample = field->sample->text;
    g_autoptr(GString) text = g_string_new_len(sample->str, field->token->start - sample->str);
    g_string_append(text, replacement);
    g_string_append(text, field->token->start + field->length);
    return prober_accepts(prober, text);
}

static bool accepts_from(struct prober *prober, const struct format *format, const struct request *request,
                         GString *text)
{
    struct error ignored;
    AUTO(values) values = {0};
    if (prober->work_left <= 0 || !request->family->draw(format, request, &values, &ignored))
        return false;
    format_print(format, &values, text);
    return prober_accepts(prober, text);
}

bool prober_accepts_draw(struct prober *prober, const struct format *format, const char *family,
                         struct request request, GString *text)
{
    struct families families = {0};
    format_add_families(format, &families);
    request.family = &families.items[RECIPE_MIXED];
    for (size_t i = 0; i < families.count; i++)
        if (g_str_equal(families.items[i].name, family))
            request.family = &families.items[i];
    return accepts_from(prober, format, &request, text);
}

/* Between them, these break every rule that a draft can lack. */
static const char *const small_families[] = {"random", "tiny", "mixed", "extremes", "small", "cliques"};

int prober_count_valid(struct prober *prober, const struct part *draft, int least, GPtrArray *kept)
{
    enum { LEAST_SIZE = 3, SIZES = 7 };
    struct error ignored;
    struct format *format = draft_parse(draft, &ignored);
    g_autoptr(GString) text = g_string_new(NULL);
    int valid = 0;
    for (int i = 0; format && i < SMALL_DRAWS && valid + SMALL_DRAWS - i >= least; i++) {
        const int64_t size = LEAST_SIZE + i % SIZES;
        const struct request request = {.seed = rng_stream(0, (uint64_t)i).state,
                                        .size = format->has_dimensions || i % 2 ? size : INT64_MAX,
                                        .is_exact = i % 4 != 3};
        if (!prober_accepts_draw(prober, format, small_families[(size_t)i % COUNT(small_families)], request,
                                 text))
            continue;
        valid++;
        if (kept)
            g_ptr_array_add(kept, g_string_new_len(text->str, (gssize)text->len));
    }
    format_free(format);
    return valid >= least ? valid : 0;
}
