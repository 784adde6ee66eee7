/* Turning bytes into text. */
#include "harness/support/decode.h"
#include "tests/support/shell.h"

UNIT_SUITE(decode);

static GString *encoded(const char *text, const char *encoding)
{
    gsize length;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
    cr_assert(bytes, "cannot write \"%s\" in %s", text, encoding);
    return g_string_new_len(bytes, (gssize)length);
}

static void assert_decodes(void (*decode)(GString *), const char *mark, const char *text,
                           const char *encoding)
{
    g_autofree char *marked = g_strconcat(mark, text, NULL);
    g_autoptr(GString) bytes = encoded(marked, encoding);
    decode(bytes);
    cr_assert(bytes->len == strlen(text) && g_str_equal(bytes->str, text), "\"%s\" in %s became \"%s\"",
              marked, encoding, bytes->str);
}

Test(decode, unicode_in_any_width_with_or_without_a_mark)
{
    static const char *const texts[] = {"3\n", "1\n2\n3\n4\n5\n", "4\r\nZYCZ\r\n", "// 합계 😀\nint x;\n"};
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (size_t i = 0; i < COUNT(texts); i++) {
        for (size_t j = 0; j < COUNT(encodings); j++) {
            assert_decodes(decode_unicode, "\xef\xbb\xbf", texts[i], encodings[j]);
            assert_decodes(decode_unicode, "", texts[i], encodings[j]);
            assert_decodes(decode_source, "\xef\xbb\xbf", texts[i], encodings[j]);
        }
    }
}

Test(decode, one_word_of_a_source_in_a_code_page_is_enough)
{
    static const char *const korean[] = {"print('예')\n", "print('짝수')\n", "# 똠방각하\n"};
    static const char *const european[] = {"print('é')\n", "print('café crème')\n", "# voilà\nx = 1\n"};
    for (size_t i = 0; i < COUNT(korean); i++)
        assert_decodes(decode_source, "", korean[i], "CP949");
    for (size_t i = 0; i < COUNT(european); i++)
        assert_decodes(decode_source, "", european[i], "ISO-8859-1");
}

Test(decode, data_that_is_not_unicode_keeps_its_bytes)
{
    static const char data[] = "1 2\0003 4 \xe9\xe9 5 6\n";
    for (size_t length = 0; length < sizeof data; length++) {
        g_autoptr(GString) text = g_string_new_len(data, (gssize)length);
        decode_unicode(text);
        cr_assert(text->len == length && memcmp(text->str, data, length) == 0, "the first %zu bytes", length);
    }
}
