/* A transcript as people read it, with the speaker's name before each line. */
#pragma once

#include "harness/search/stress/result.h"

void conversation_print(const GString *transcript);

/* A transcript_listener, which prints each line at once. */
void conversation_print_line(const char *line, size_t length);

/* The file that holds the transcript of a failure, or NULL. The caller frees it. */
char *conversation_saved(const struct result *result);
