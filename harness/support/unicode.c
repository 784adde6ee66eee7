#include "harness/support/unicode.h"

#include <string.h>

static const struct range double_width[] = {
    {0x1100, 0x115f}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},   {0xf900, 0xfaff},   {0xfe30, 0xfe6f},
    {0xff00, 0xff60}, {0xffe0, 0xffe6}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd},
};

static const struct range zero_width[] = {
    {0x300, 0x36f}, {0x1160, 0x11ff}, {0x200b, 0x200f}, {0xfe00, 0xfe0f}};

/* C0 and C1 controls, marks that reverse the direction of text, and what XML forbids. */
static const struct range harmful[] = {
    {0, 0x1f}, {0x7f, 0x9f}, {0x2028, 0x202e}, {0x2066, 0x2069}, {0xfffe, 0xffff}};

static bool among(const struct range *ranges, size_t count, uint32_t character)
{
    for (size_t i = 0; i < count; i++)
        if (range_holds(ranges[i], character))
            return true;
    return false;
}

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t unicode_next(const char *bytes, size_t length, uint32_t *character)
{
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char lead = (unsigned char)bytes[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    const size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || size > length)
        return 0;
    uint32_t value = lead & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues(bytes[i]))
            return 0;
        value = value << 6 | ((unsigned char)bytes[i] & 0x3f);
    }
    if (value < least[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 0;
    *character = value;
    return size;
}

bool unicode_is_valid(const char *bytes, size_t length)
{
    uint32_t character;
    for (size_t at = 0, size; at < length; at += size)
        if ((size = unicode_next(bytes + at, length - at, &character)) == 0)
            return false;
    return true;
}

size_t unicode_width(const char *string)
{
    size_t width = 0;
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t character;
        const size_t size = unicode_next(string, (size_t)(end - string), &character);
        if (!among(zero_width, COUNT(zero_width), character))
            width += among(double_width, COUNT(double_width), character) ? 2 : 1;
        string += MAX(size, 1);
    }
    return width;
}

void unicode_add_harmless(struct text *text, const char *bytes, size_t length, enum unicode_layout layout)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        const size_t size = unicode_next(bytes + at, length - at, &character);
        const bool is_layout = layout == MANY_LINES && (character == '\n' || character == '\t');
        if (size > 0 && (is_layout || !among(harmful, COUNT(harmful), character))) {
            text_append(text, bytes + at, size);
            at += size;
        } else {
            text_printf(text, "\\x%02x", (unsigned char)bytes[at++]);
        }
    }
}

char *unicode_harmless(const char *string)
{
    struct text text = {0};
    unicode_add_harmless(&text, string, strlen(string), ONE_LINE);
    return text_release(&text);
}

size_t unicode_prefix(const char *bytes, size_t length, size_t limit)
{
    if (length <= limit)
        return length;
    for (int back = 0; back < 3 && limit > 0 && continues(bytes[limit]); back++)
        limit--;
    return limit;
}
