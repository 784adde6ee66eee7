/* A format, a NUL, and then any bytes as an input to it. What is accepted must print and read back. */
#include "harness/support/decode.h"
#include "tests/fuzz/target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const uint8_t *divider = memchr(bytes, 0, length);
    if (!divider)
        return -1;
    struct text source = {0};
    struct text input = {0};
    struct values values = {0};
    struct error error;
    text_append(&source, bytes, (size_t)(divider - bytes));
    text_append(&input, divider + 1, length - source.length - 1);
    decode_spacing(&source);
    decode_spacing(&input);
    struct format *format = format_parse("format", &source, &error);
    if (format && format_read(format, "input", &input, &values, &error)) {
        format_check_canonical(format, "input", &input, &values, &error);
        insist_on_round_trip(format, &values);
    }
    const int keeps = format ? 0 : -1;
    format_free(format);
    values_free(&values);
    text_free(&input);
    text_free(&source);
    return keeps;
}
