#include "harness/programs/run/transcript.h"
#include "tests/support/shell.h"

UNIT_SUITE(transcript);

static void say(struct transcript *transcript, enum speaker speaker, const char *words)
{
    transcript_add(transcript, speaker, words, strlen(words));
}

Test(transcript, every_line_has_one_speaker)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct transcript transcript = {.text = text};
    say(&transcript, SPEAKER_INTERACTOR, "3\n1 ");
    say(&transcript, SPEAKER_INTERACTOR, "2 ");
    say(&transcript, SPEAKER_SOLUTION, "? 1\n\n!");
    transcript_end_line(&transcript);
    cr_assert_str_eq(text->str, "<3\n<1 2 \n>? 1\n>\n>!\n");
}

Test(transcript, a_long_one_keeps_both_ends)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *filler = g_strnfill(9999, 'x');
    filler[9998] = '\n';
    struct transcript transcript = {.text = text};
    say(&transcript, SPEAKER_INTERACTOR, "first\n");
    for (int i = 0; i < 3000; i++)
        say(&transcript, SPEAKER_SOLUTION, filler);
    say(&transcript, SPEAKER_INTERACTOR, "last\n");
    cr_assert_lt(text->len, 13 * MEBIBYTE);
    cr_assert(g_str_has_prefix(text->str, "<first\n>x") && g_str_has_suffix(text->str, "x\n<last\n"));
    const char *gap = strstr(text->str, "\n...\n>x");
    cr_assert(gap && !strstr(gap + 2, "..."));
}
