/* What an interactor and a solution said, as in the .interaction files of a Kattis package: each line begins
 * with the mark of its speaker. Of a very long conversation both ends are kept, with a line "..." between. */
#pragma once

#include "harness/base/text.h"

enum speaker { SPEAKER_INTERACTOR = '<', SPEAKER_SOLUTION = '>' };

/* Is given each line as soon as it ends: with its mark, and with no newline. */
typedef void transcript_listener(const char *line, size_t length);

struct transcript {
    GString *text;
    enum speaker last_speaker;   /* 0 at first */
    uint64_t bytes;              /* that were said in all */
    transcript_listener *listen; /* may be NULL */
};

void transcript_add(struct transcript *transcript, enum speaker speaker, const char *bytes, size_t length);

/* Ends a line that its speaker has left open. */
void transcript_end_line(struct transcript *transcript);
