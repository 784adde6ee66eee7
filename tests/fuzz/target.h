/* What the libFuzzer targets share. */
#pragma once

#include "harness/format/read.h"
#include "harness/format/replay.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static inline void insist_on_round_trip(const struct format *format, const struct values *values)
{
    struct text text = {0};
    struct values again = {0};
    struct error error;
    format_print(format, values, &text);
    if (!format_read(format, "printed", &text, &again, &error) ||
        !format_check_canonical(format, "printed", &text, &again, &error)) {
        fprintf(stderr, "%s\n%.2000s", error.message, text_string(&text));
        abort();
    }
    values_free(&again);
    text_free(&text);
}
