#include "harness/programs/run/transcript.h"

#define KEPT_AT_EACH_END (4 * MEBIBYTE)

static void append(struct transcript *transcript, const char *piece, size_t length)
{
    const GString *text = g_string_append_len(transcript->text, piece, (gssize)length);
    if (!transcript->listen || piece[length - 1] != '\n')
        return;
    const char *before = memrchr(text->str, '\n', text->len - 1);
    const char *line = before ? before + 1 : text->str;
    transcript->listen(line, (size_t)(text->str + text->len - 1 - line));
}

static bool line_is_open(const GString *text)
{
    return text->len > 0 && text->str[text->len - 1] != '\n';
}

void transcript_end_line(struct transcript *transcript)
{
    if (line_is_open(transcript->text))
        append(transcript, "\n", 1);
}

static void drop_middle(GString *text)
{
    const size_t wanted = text->len - KEPT_AT_EACH_END;
    const char *newline = memchr(text->str + wanted, '\n', KEPT_AT_EACH_END);
    const size_t resumes = newline ? (size_t)(newline + 1 - text->str) : wanted;
    g_string_erase(text, KEPT_AT_EACH_END, (gssize)(resumes - KEPT_AT_EACH_END));
    g_string_insert(text, KEPT_AT_EACH_END, text->str[KEPT_AT_EACH_END - 1] == '\n' ? "...\n" : "\n...\n");
}

void transcript_add(struct transcript *transcript, enum speaker speaker, const char *bytes, size_t length)
{
    if (speaker != transcript->last_speaker)
        transcript_end_line(transcript);
    transcript->last_speaker = speaker;
    transcript->bytes += length;
    for (const char *end = bytes + length; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        const char *next = newline ? newline + 1 : end;
        if (!line_is_open(transcript->text))
            append(transcript, &(char){(char)speaker}, 1);
        append(transcript, bytes, (size_t)(next - bytes));
        bytes = next;
    }
    if (transcript->text->len > 3 * KEPT_AT_EACH_END)
        drop_middle(transcript->text);
}
