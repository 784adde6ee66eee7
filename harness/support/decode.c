#include "harness/support/decode.h"

#include "harness/support/file.h"
#include "harness/support/unicode.h"

#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* What Korean Windows saves. It is not detected, because the few Korean words of a source are too little
 * for that: ICU and uchardet both take them for a European code page. */
#define CODE_PAGE "windows-949"

/* ICU rates any text with a stray NUL this high, of 100, as UTF-16. */
enum { CHANCE_RATING = 20, DETECTED_BYTES = 4096 };

/* The UTF-16 or UTF-32 that ICU finds the text to be in, or else `usual`. "3\n" is valid in both. */
static const char *detect_encoding(const GString *text, const char *usual)
{
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    ucsdet_setText(detector, text->str, (int32_t)MIN(text->len, DETECTED_BYTES), &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    const char *encoding = usual;
    for (int32_t i = 0; i < count && ucsdet_getConfidence(matches[i], &status) > CHANCE_RATING; i++) {
        const char *name = ucsdet_getName(matches[i], &status);
        if (g_str_has_prefix(name, "UTF-16") || (g_str_has_prefix(name, "UTF-32") && i == 0))
            encoding = name;
    }
    ucsdet_close(detector);
    return encoding;
}

/* As in unicode_next(), a byte that means nothing in the encoding stands for itself, as it does in Latin-1.
 */
static void keep_stray_bytes(const void *context, UConverterToUnicodeArgs *output, const char *bytes,
                             int32_t length, UConverterCallbackReason reason, UErrorCode *status)
{
    (void)context;
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    for (int32_t i = 0; i < length; i++)
        ucnv_cbToUWriteUChars(output, &(UChar){(unsigned char)bytes[i]}, 1, 0, status);
}

static void convert(GString *text, const char *encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = ucnv_open(encoding, &status);
    ucnv_setToUCallBack(converter, keep_stray_bytes, NULL, NULL, NULL, &status);
    const int32_t room = (int32_t)MIN(3 * text->len + 1, INT32_MAX);
    g_autoptr(GString) converted = g_string_new(NULL);
    g_string_set_size(converted, (size_t)room);
    const int32_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter, converted->str, room, text->str,
                                              (int32_t)text->len, &status);
    ucnv_close(converter);
    if (U_SUCCESS(status))
        text_copy(text, g_string_truncate(converted, (size_t)length));
}

/* `code_page` is for text that is not Unicode. NULL leaves such text as it is. */
static void decode_text(GString *text, const char *code_page)
{
    const bool is_utf8 = g_utf8_validate_len(text->str, text->len, NULL);
    const char *encoding = is_utf8 ? NULL : detect_encoding(text, code_page);
    if (encoding)
        convert(text, encoding);
    while (g_str_has_prefix(text->str, BYTE_ORDER_MARK))
        g_string_erase(text, 0, strlen(BYTE_ORDER_MARK));
}

void decode_unicode(GString *text)
{
    decode_text(text, NULL);
}

void decode_source(GString *text)
{
    decode_text(text, CODE_PAGE);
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
