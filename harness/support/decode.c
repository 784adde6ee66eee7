#include "harness/support/decode.h"

#include "harness/support/file.h"
#include "harness/support/unicode.h"

#include <string.h>

/* Leaves the text alone, and returns false, if it is not in that encoding. */
static bool convert(GString *text, const char *encoding)
{
    gsize length;
    g_autofree char *converted =
        g_convert(text->str, (gssize)text->len, "UTF-8", encoding, NULL, &length, NULL);
    if (converted)
        text_copy(text, &(GString){.str = converted, .len = length});
    return converted != NULL;
}

static bool begins(const GString *text, const char *bytes, size_t length)
{
    return text->len >= length && memcmp(text->str, bytes, length) == 0;
}

static const char *wide_encoding(const GString *text)
{
    if (text->len < 2)
        return NULL;
    if (begins(text, "\xff\xfe\0\0", 4))
        return "UTF-32LE";
    if (begins(text, "\0\0\xfe\xff", 4))
        return "UTF-32BE";
    if (begins(text, "\xff\xfe", 2) || (text->str[0] && !text->str[1]))
        return "UTF-16LE";
    if (begins(text, "\xfe\xff", 2) || (!text->str[0] && text->str[1]))
        return "UTF-16BE";
    return NULL;
}

void decode_unicode(GString *text)
{
    const char *encoding = wide_encoding(text);
    if (encoding)
        convert(text, encoding);
    while (begins(text, "\xef\xbb\xbf", 3)) {
        memmove(text->str, text->str + 3, text->len - 3);
        g_string_truncate(text, text->len - 3);
    }
}

void decode_source(GString *text)
{
    decode_unicode(text);
    if (!g_utf8_validate_len(text->str, text->len, NULL) && !convert(text, "CP949"))
        convert(text, "LATIN1");
}

void decode_lines(GString *text)
{
    decode_unicode(text);
    size_t kept = 0;
    for (size_t at = 0; at < text->len; at++) {
        if (text->str[at] != '\r')
            text->str[kept++] = text->str[at];
        else if (text->str[at + 1] != '\n')
            text->str[kept++] = '\n';
    }
    if (kept > 0 && text->str[kept - 1] == '\x1a') /* the end-of-file mark of DOS */
        kept--;
    g_string_truncate(text, kept);
    if (kept > 0 && text->str[kept - 1] != '\n')
        g_string_append_c(text, '\n');
}

static bool is_space(uint32_t c)
{
    return c == '\t' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000;
}

void decode_spacing(GString *text)
{
    decode_lines(text);
    size_t kept = 0;
    for (size_t at = 0, size; at < text->len; at += size) {
        uint32_t character; /* a stray byte stands for itself, so Latin-1's 0xa0 is a space too */
        size = unicode_next(text->str + at, text->len - at, &character);
        size = MAX(size, 1);
        if (is_space(character))
            text->str[kept++] = ' ';
        else if (character != 0x200b && character != 0xfeff)
            for (size_t i = 0; i < size; i++)
                text->str[kept++] = text->str[at + i];
    }
    g_string_truncate(text, kept);
}

void decode_trim(GString *text)
{
    size_t kept = 0;
    for (size_t at = 0; at < text->len; at++) {
        const char c = text->str[at];
        while (c == '\n' && kept > 0 && text->str[kept - 1] == ' ')
            kept--;
        if (c != '\n' || kept > 0)
            text->str[kept++] = c;
    }
    while (kept > 1 && text->str[kept - 1] == '\n' && text->str[kept - 2] == '\n')
        kept--;
    g_string_truncate(text, kept);
}

bool decode_file(const char *path, size_t limit, void (*decode)(GString *), GString *content,
                 struct error *error)
{
    if (!file_read(path, limit, content, error))
        return false;
    decode(content);
    return true;
}
