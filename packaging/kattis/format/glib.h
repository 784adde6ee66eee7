/* Stands in for the part of GLib that the reader of formats uses, since a judge does not have that library.
 * Each name means what it means there, for the arguments that the reader gives it. */
#pragma once

#include <assert.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/types.h>

typedef unsigned guint;
typedef uint8_t guint8;
typedef uint64_t guint64;
typedef ssize_t gssize;
typedef char **GStrv;

#define TRUE 1
#define FALSE 0
#define ABS(x) ((x) < 0 ? -(x) : (x))
#define CLAMP(x, low, high) ((x) > (high) ? (high) : (x) < (low) ? (low) : (x))
#define G_GNUC_MALLOC
#define G_GNUC_UNUSED __attribute__((unused))
#define G_CSET_A_2_Z "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define G_CSET_a_2_z "abcdefghijklmnopqrstuvwxyz"
#define G_CSET_DIGITS "0123456789"
#define g_assert assert

/* Memory */

#define g_free free
#define g_new0(type, count) ((type *)g_malloc0_n(count, sizeof(type)))
#define g_new g_new0
#define g_malloc0(size) g_malloc0_n(size, 1)
#define g_autofree __attribute__((cleanup(free_variable)))
#define g_autoptr(type) __attribute__((cleanup(free_##type))) type *
#define g_auto(type) __attribute__((cleanup(free_##type))) type

static inline void *checked(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

static inline void *g_malloc0_n(size_t count, size_t size)
{
    return checked(calloc(count + 1, size));
}

static inline void *g_realloc_n(void *memory, size_t count, size_t size)
{
    return checked(realloc(memory, (count + 1) * size));
}

static inline void free_variable(void *variable)
{
    free(*(void **)variable);
}

/* C strings. The locale is never set, so the C library knows only ASCII too. */

#define g_ascii_isalnum(c) (isalnum((unsigned char)(c)) != 0)
#define g_ascii_isalpha(c) (isalpha((unsigned char)(c)) != 0)
#define g_ascii_isdigit(c) (isdigit((unsigned char)(c)) != 0)
#define g_ascii_islower(c) (islower((unsigned char)(c)) != 0)
#define g_ascii_isupper(c) (isupper((unsigned char)(c)) != 0)
#define g_ascii_isprint(c) (isprint((unsigned char)(c)) != 0)
#define g_ascii_tolower(c) ((char)tolower((unsigned char)(c)))
#define g_ascii_toupper(c) ((char)toupper((unsigned char)(c)))
#define g_ascii_strncasecmp strncasecmp
#define g_str_equal(a, b) (strcmp(a, b) == 0)
#define g_strlcpy(to, from, size) snprintf(to, size, "%.*s", (int)(size)-1, from)

static inline char *g_strdup(const char *string)
{
    return string ? checked(strdup(string)) : NULL;
}

static inline char *g_strndup(const char *string, size_t length)
{
    return strncpy(g_malloc0(length), string, length);
}

static inline char *g_strnfill(size_t length, char c)
{
    return memset(g_malloc0(length), c, length);
}

static inline char *g_strdup_vprintf(const char *format, va_list arguments)
{
    char *string;
    if (vasprintf(&string, format, arguments) < 0)
        abort();
    return string;
}

static inline char *g_strdup_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return string;
}

static inline bool g_str_has_prefix(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

static inline bool g_str_has_suffix(const char *string, const char *suffix)
{
    return strlen(string) >= strlen(suffix) && g_str_equal(string + strlen(string) - strlen(suffix), suffix);
}

static inline char *g_ascii_strdown(const char *string, gssize length)
{
    char *lower = g_strndup(string, length < 0 ? strlen(string) : (size_t)length);
    for (char *at = lower; *at; at++)
        *at = g_ascii_tolower(*at);
    return lower;
}

static inline char *g_strreverse(char *string)
{
    for (size_t i = 0, j = strlen(string); i + 1 < j; i++, j--) {
        const char first = string[i];
        string[i] = string[j - 1];
        string[j - 1] = first;
    }
    return string;
}

static inline bool g_ascii_string_to_unsigned(const char *string, guint base, guint64 least, guint64 most,
                                              guint64 *number, G_GNUC_UNUSED void *error)
{
    char *end;
    const guint64 value = strtoull(string, &end, (int)base);
    if (!g_ascii_isdigit(*string) || *end != '\0' || value < least || value > most)
        return false;
    *number = value;
    return true;
}

/* GString */

typedef struct {
    char *str;
    size_t len, allocated_len;
} GString;

#define g_string_truncate(text, length) g_string_set_size(text, MIN(length, (text)->len))
#define g_string_append(text, string) g_string_append_len(text, string, -1)
#define g_string_assign(text, string) g_string_append(g_string_set_size(text, 0), string)
#define g_string_append_c(text, c) g_string_append_len(text, &(char){c}, 1)

static inline GString *g_string_set_size(GString *text, size_t length)
{
    if (length >= text->allocated_len) {
        text->allocated_len = 2 * length + 16;
        text->str = g_realloc_n(text->str, text->allocated_len, 1);
    }
    text->len = length;
    text->str[length] = '\0';
    return text;
}

static inline GString *g_string_append_len(GString *text, const char *bytes, gssize length)
{
    const size_t added = length < 0 ? strlen(bytes) : (size_t)length;
    g_string_set_size(text, text->len + added);
    memcpy(text->str + text->len - added, bytes, added);
    return text;
}

static inline GString *g_string_prepend(GString *text, const char *string)
{
    const size_t added = strlen(string);
    g_string_set_size(text, text->len + added);
    memmove(text->str + added, text->str, text->len - added);
    memcpy(text->str, string, added);
    return text;
}

static inline GString *g_string_new(const char *string)
{
    return g_string_append(g_new0(GString, 1), string ? string : "");
}

static inline void g_string_append_printf(GString *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *added = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append(text, added);
}

static inline bool g_string_equal(const GString *a, const GString *b)
{
    return a->len == b->len && memcmp(a->str, b->str, a->len) == 0;
}

static inline char *g_string_free(GString *text, bool frees_bytes)
{
    char *kept = frees_bytes ? NULL : text->str;
    if (frees_bytes)
        free(text->str);
    free(text);
    return kept;
}

static inline void free_GString(GString **text)
{
    if (*text)
        g_string_free(*text, TRUE);
}

static inline char *g_strconcat(const char *first, ...)
{
    GString *joined = g_string_new(first);
    va_list arguments;
    va_start(arguments, first);
    for (const char *next; (next = va_arg(arguments, const char *));)
        g_string_append(joined, next);
    va_end(arguments);
    return g_string_free(joined, FALSE);
}

/* Arrays. They are all one struct. What a list of pointers owns belongs to the format, and is never freed. */

typedef struct {
    union {
        char *data;
        void **pdata;
    };
    guint len, capacity, element_size;
} GArray, GByteArray, GPtrArray;

#define g_array_index(array, type, index) (((type *)(void *)(array)->data)[index])
#define g_array_append_val(array, value) g_array_append_vals(array, &(value), 1)
#define g_byte_array_new() g_array_new(FALSE, FALSE, 1)
#define g_byte_array_append g_array_append_vals
#define g_byte_array_set_size g_array_set_size
#define g_byte_array_unref g_array_unref
#define g_ptr_array_new() g_array_new(FALSE, FALSE, sizeof(void *))
#define g_ptr_array_new_with_free_func(function) g_ptr_array_new()
#define g_ptr_array_add(array, pointer) g_array_append_vals(array, &(void *){pointer}, 1)
#define g_ptr_array_index(array, index) ((array)->pdata[index])
#define g_ptr_array_unref g_array_unref
#define free_GPtrArray free_GArray

static inline GArray *g_array_new(G_GNUC_UNUSED bool terminates, G_GNUC_UNUSED bool clears,
                                  guint element_size)
{
    GArray *array = g_new0(GArray, 1);
    array->element_size = element_size;
    return array;
}

static inline void g_array_set_size(GArray *array, guint length)
{
    if (length > array->capacity) {
        array->capacity = 2 * length;
        array->data = g_realloc_n(array->data, array->capacity, array->element_size);
    }
    if (length > array->len)
        memset(array->data + (size_t)array->len * array->element_size, 0,
               (size_t)(length - array->len) * array->element_size);
    array->len = length;
}

static inline void g_array_append_vals(GArray *array, const void *elements, guint count)
{
    const size_t used = (size_t)array->len * array->element_size;
    g_array_set_size(array, array->len + count);
    memcpy(array->data + used, elements, (size_t)count * array->element_size);
}

static inline void g_array_unref(GArray *array)
{
    free(array->data);
    free(array);
}

static inline void free_GArray(GArray **array)
{
    if (*array)
        g_array_unref(*array);
}

static inline GStrv g_strsplit(const char *string, const char *separator, G_GNUC_UNUSED int most)
{
    GPtrArray *parts = g_ptr_array_new();
    for (const char *end; (end = strstr(string, separator)); string = end + strlen(separator))
        g_ptr_array_add(parts, g_strndup(string, (size_t)(end - string)));
    g_ptr_array_add(parts, g_strdup(string));
    g_ptr_array_add(parts, NULL);
    return (GStrv)parts->pdata;
}

static inline bool g_strv_contains(const char *const *strings, const char *string)
{
    while (*strings && !g_str_equal(*strings, string))
        strings++;
    return *strings != NULL;
}

#define free_GStrv free_variable

/* A table from strings, as a list of keys and values. The latest entry for a key counts. */

typedef GPtrArray GHashTable;

#define g_hash_table_new_full(hash, equal, free_key, free_value) g_ptr_array_new()
#define free_GHashTable free_GArray

static inline void g_hash_table_insert(GHashTable *table, void *key, void *value)
{
    g_ptr_array_add(table, key);
    g_ptr_array_add(table, value);
}

static inline void *g_hash_table_lookup(const GHashTable *table, const char *key)
{
    for (guint i = table->len; i > 0; i -= 2)
        if (g_str_equal(table->pdata[i - 2], key))
            return table->pdata[i - 1];
    return NULL;
}
