#include "cli/arguments.h"

#include "harness/base/decode.h"
#include "harness/base/path.h"
#include "reports/units.h"

#include <inttypes.h>

static void *member(const struct option_spec *option, struct options *options)
{
    return (char *)options + option->offset;
}

bool take_flag(const struct option_spec *option, const char *value, struct options *options,
               struct error *error)
{
    if (value)
        return fail(error, "no value");
    *(bool *)member(option, options) = true;
    return true;
}

static bool is_name(const char *value, struct error *error)
{
    if (!*value)
        return fail(error, "a name");
    return true;
}

bool take_string(const struct option_spec *option, const char *value, struct options *options,
                 struct error *error)
{
    *(const char **)member(option, options) = value;
    return is_name(value, error);
}

bool take_strings(const struct option_spec *option, const char *value, struct options *options,
                  struct error *error)
{
    words_add(*(GPtrArray **)member(option, options), value);
    return is_name(value, error);
}

bool take_readable(const struct option_spec *option, const char *value, struct options *options,
                   struct error *error)
{
    if (!path_exists(value))
        return fail(error, "a file or a folder that exists");
    g_ptr_array_add(*(GPtrArray **)member(option, options), path_absolute(value));
    return true;
}

/* Digits, with an exponent if wanted: 200000 or 2e5. */
static bool read_whole(const char *text, uint64_t *value)
{
    g_auto(GStrv) parts = g_strsplit(text, "e", 2);
    guint64 digits = 0;
    guint64 power = 0;
    if (!parts[0] || !g_ascii_string_to_unsigned(parts[0], 10, 0, UINT64_MAX, &digits, NULL))
        return false;
    if (parts[1] && !g_ascii_string_to_unsigned(parts[1], 10, 0, 99, &power, NULL))
        return false;
    *value = digits;
    for (; power > 0; power--)
        if (__builtin_mul_overflow(*value, 10, value))
            return false;
    return true;
}

static bool read_count(const struct option_spec *option, const char *text, uint64_t *value,
                       struct error *error)
{
    const uint64_t least = (uint64_t)option->least;
    const uint64_t most = (uint64_t)option->most;
    if (!read_whole(text, value) || *value < least || *value > most)
        return fail(error, "a whole number from %" PRIu64 " to %s", least, figure_count(most).text);
    return true;
}

bool take_count(const struct option_spec *option, const char *value, struct options *options,
                struct error *error)
{
    return read_count(option, value, member(option, options), error);
}

bool take_real(const struct option_spec *option, const char *value, struct options *options,
               struct error *error)
{
    char *end;
    const double number = strtod(value, &end);
    const bool is_plain = *value && !*end && !value[strspn(value, "0123456789.eE+-")];
    if (!is_plain || number < option->least || number > option->most)
        return fail(error, "a number from %g to %s", option->least,
                    figure_count((uint64_t)option->most).text);
    *(double *)member(option, options) = number;
    return true;
}

bool take_seed(const struct option_spec *option, const char *value, struct options *options,
               struct error *error)
{
    if (!read_whole(value, member(option, options)))
        return fail(error, "a whole number from 0 to %" PRIu64, UINT64_MAX);
    options->has_seed = true;
    return true;
}

bool take_threshold(const struct option_spec *option, const char *value, struct options *options,
                    struct error *error)
{
    g_autofree char *number = g_strndup(value, strlen(value) - (g_str_has_suffix(value, "%") ? 1 : 0));
    options->has_threshold = true;
    return take_real(option, number, options, error);
}

bool take_tolerance(const struct option_spec *option, const char *value, struct options *options,
                    struct error *error)
{
    options->has_tolerance = true;
    return take_real(option, value, options, error);
}

bool take_shard(const struct option_spec *option, const char *value, struct options *options,
                struct error *error)
{
    g_auto(GStrv) parts = g_strsplit(value, "/", 0);
    const bool has_numbers = g_strv_length(parts) == 2 &&
                             read_count(option, parts[0], &options->shard, error) &&
                             read_count(option, parts[1], &options->shards, error);
    if (!has_numbers || options->shard > options->shards)
        return fail(error, "I/N, with I from 1 to N, and N at most %s",
                    figure_count((uint64_t)option->most).text);
    return true;
}

static bool add_size(struct options *options, int64_t size, struct error *error)
{
    size_t at = 0;
    while (at < options->size_count && options->sizes[at] < size)
        at++;
    if (at < options->size_count && options->sizes[at] == size)
        return true;
    if (options->size_count == COUNT(options->sizes))
        return fail(error, "%zu sizes at most", COUNT(options->sizes));
    memmove(options->sizes + at + 1, options->sizes + at, (options->size_count - at) * sizeof size);
    options->sizes[at] = size;
    options->size_count++;
    return true;
}

static bool add_named_size(struct options *options, const char *name, int64_t size, struct error *error)
{
    if (options->named.count == COUNT(options->named.items))
        return fail(error, "%zu names at most", COUNT(options->named.items));
    if (words_contain(options->size_names, name))
        return fail(error, "each name once");
    words_add(options->size_names, name);
    const char *kept = words_at(options->size_names, options->named.count);
    options->named.items[options->named.count++] = (struct named_size){.name = kept, .value = size};
    return true;
}

/* "N" or "name=N". */
static bool take_size(const struct option_spec *option, const char *item, struct options *options,
                      struct error *error)
{
    const char *equals = strchr(item, '=');
    uint64_t size;
    if (!read_count(option, equals ? equals + 1 : item, &size, error))
        return false;
    if (!equals)
        return add_size(options, (int64_t)size, error);
    g_autofree char *name = g_strndup(item, (size_t)(equals - item));
    return add_named_size(options, name, (int64_t)size, error);
}

bool take_sizes(const struct option_spec *option, const char *value, struct options *options,
                struct error *error)
{
    g_auto(GStrv) items = g_strsplit(value, ",", 0);
    if (!*items)
        return fail(error, "a size");
    for (char **item = items; *item; item++)
        if (!take_size(option, *item, options, error))
            return false;
    return true;
}

bool take_families(const struct option_spec *option, const char *value, struct options *options,
                   struct error *error)
{
    GPtrArray *families = *(GPtrArray **)member(option, options);
    g_auto(GStrv) names = g_strsplit(value, ",", 0);
    for (char **name = names; *name; name++)
        if (!words_contain(families, *name))
            words_add(families, *name);
    if (!*names || words_contain(families, "") || families->len > MAX_FAMILIES)
        return fail(error, "the names of 1 to %d families", MAX_FAMILIES);
    return true;
}

bool take_encoding(const struct option_spec *option, const char *value, struct options *options,
                   struct error *error)
{
    *(const char **)member(option, options) = value;
    return decode_check_encoding(value, error);
}

bool take_toolchain(const struct option_spec *option, const char *value, struct options *options,
                    struct error *error)
{
    words_add(*(GPtrArray **)member(option, options), value);
    return toolchain_check_override(value, error);
}

bool take_file_name(const struct option_spec *option, const char *value, struct options *options,
                    struct error *error)
{
    *(const char **)member(option, options) = value;
    return path_is_plain_name(value) || fail(error, "the name of a file, with no folder");
}
