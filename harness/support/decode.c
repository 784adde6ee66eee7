#include "harness/support/decode.h"

#include "harness/support/file.h"
#include "harness/support/unicode.h"

#include <iconv.h>
#include <string.h>

/* Leaves the text alone, and returns false, if it is not in that encoding. */
static bool convert(struct text *text, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    struct text converted = {0};
    size_t unread = text->length;
    size_t room = 2 * unread;
    char *from = text->bytes;
    char *to = text_reserve(&converted, room);
    const bool ok = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text_resize(&converted, (size_t)(to - converted.bytes));
    if (ok)
        text_copy(text, &converted);
    text_free(&converted);
    return ok;
}

static bool begins(const struct text *text, const char *bytes, size_t length)
{
    return text->length >= length && memcmp(text->bytes, bytes, length) == 0;
}

static const char *wide_encoding(const struct text *text)
{
    if (text->length < 2)
        return NULL;
    if (begins(text, "\xff\xfe\0\0", 4))
        return "UTF-32LE";
    if (begins(text, "\0\0\xfe\xff", 4))
        return "UTF-32BE";
    if (begins(text, "\xff\xfe", 2) || (text->bytes[0] && !text->bytes[1]))
        return "UTF-16LE";
    if (begins(text, "\xfe\xff", 2) || (!text->bytes[0] && text->bytes[1]))
        return "UTF-16BE";
    return NULL;
}

void decode_unicode(struct text *text)
{
    const char *encoding = wide_encoding(text);
    if (encoding)
        convert(text, encoding);
    while (begins(text, "\xef\xbb\xbf", 3)) {
        memmove(text->bytes, text->bytes + 3, text->length - 3);
        text_resize(text, text->length - 3);
    }
}

void decode_source(struct text *text)
{
    decode_unicode(text);
    if (!unicode_is_valid(text->bytes, text->length) && !convert(text, "CP949"))
        convert(text, "LATIN1");
}

void decode_lines(struct text *text)
{
    decode_unicode(text);
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++) {
        if (text->bytes[at] != '\r')
            text->bytes[kept++] = text->bytes[at];
        else if (text->bytes[at + 1] != '\n')
            text->bytes[kept++] = '\n';
    }
    if (kept > 0 && text->bytes[kept - 1] == '\x1a') /* the end-of-file mark of DOS */
        kept--;
    text_resize(text, kept);
    if (kept > 0 && text->bytes[kept - 1] != '\n')
        text_add_char(text, '\n');
}

static bool is_space(uint32_t c)
{
    return c == '\t' || c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000;
}

void decode_spacing(struct text *text)
{
    decode_lines(text);
    size_t kept = 0;
    for (size_t at = 0, size; at < text->length; at += size) {
        uint32_t character; /* a stray byte stands for itself, so Latin-1's 0xa0 is a space too */
        size = unicode_next(text->bytes + at, text->length - at, &character);
        size = MAX(size, 1);
        if (is_space(character))
            text->bytes[kept++] = ' ';
        else if (character != 0x200b && character != 0xfeff)
            for (size_t i = 0; i < size; i++)
                text->bytes[kept++] = text->bytes[at + i];
    }
    text_resize(text, kept);
}

void decode_trim(struct text *text)
{
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++) {
        const char c = text->bytes[at];
        while (c == '\n' && kept > 0 && text->bytes[kept - 1] == ' ')
            kept--;
        if (c != '\n' || kept > 0)
            text->bytes[kept++] = c;
    }
    while (kept > 1 && text->bytes[kept - 1] == '\n' && text->bytes[kept - 2] == '\n')
        kept--;
    text_resize(text, kept);
}

bool decode_file(const char *path, size_t limit, void (*decode)(struct text *), struct text *content,
                 struct error *error)
{
    if (!file_read(path, limit, content, error))
        return false;
    decode(content);
    return true;
}
