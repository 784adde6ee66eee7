/* An input validator: it accepts just those inputs that are written exactly as input.format says.
 *
 * The other files here are gauntlet's own reader of formats, and need nothing but a C compiler. The format is
 * compiled in, from input_format.c, so change it there too. */
#include "harness/format/read.h"

#include <stdio.h>

enum { VALID = 42, INVALID = 43, BROKEN = 1 };

extern const char input_format[];

static int give_up(int exit_code, const struct error *error)
{
    fprintf(stderr, "%s\n", error->message);
    return exit_code;
}

int main(void)
{
    struct error error;
    const struct format *format = format_parse("input.format", g_string_new(input_format), &error);
    if (!format)
        return give_up(BROKEN, &error);

    GString *text = g_string_new("");
    char block[1 << 16];
    for (size_t length; (length = fread(block, 1, sizeof block, stdin)) > 0;)
        g_string_append_len(text, block, (gssize)length);

    struct values values = {0};
    if (!format_read(format, "input", text, &values, &error))
        return give_up(INVALID, &error);
    if (!format_check_canonical(format, "input", text, &values, &error))
        return give_up(INVALID, &error);
    return VALID;
}
