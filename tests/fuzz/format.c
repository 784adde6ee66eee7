/* Any bytes as a format. If they parse, whatever is drawn from it must read back. */
#include "generators/generators.h"
#include "harness/format/size_range.h"
#include "harness/support/decode.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    g_autoptr(GString) source = g_string_new(NULL);
    struct error error;
    g_string_append_len(source, bytes, (gssize)length);
    decode_spacing(source);
    struct format *format = format_parse("format", source, &error);
    if (!format)
        return 0;
    struct families families = {0};
    struct values values = {0};
    format_add_families(format, &families);
    const struct request request = {.family = &families.items[length % families.count],
                                    .seed = length,
                                    .size = range_clamp(format_sizes(format), 3)};
    if (request.size < 100 && request.family->draw(format, &request, &values, &error))
        insist_on_round_trip(format, &values);
    values_free(&values);
    format_free(format);
    return 0;
}
