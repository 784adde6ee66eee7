#include "cli/arguments.h"

#include "reports/units.h"

#include <errno.h>
#include <inttypes.h>

static void *member(const struct option *option, struct options *options)
{
    return (char *)options + option->offset;
}

bool take_flag(const struct option *option, const char *value, struct options *options, struct error *error)
{
    *(bool *)member(option, options) = true;
    return !value || fail(error, "no value");
}

bool take_string(const struct option *option, const char *value, struct options *options, struct error *error)
{
    *(const char **)member(option, options) = value;
    return *value || fail(error, "a name");
}

bool take_strings(const struct option *option, const char *value, struct options *options,
                  struct error *error)
{
    words_add(*(GPtrArray **)member(option, options), value);
    return *value || fail(error, "a name");
}

/* Digits, with an exponent if wanted: 200000 or 2e5. */
static bool read_whole(const char *text, size_t length, uint64_t *value)
{
    const size_t digits = strspn(text, "0123456789");
    const size_t power_digits = text[digits] == 'e' ? strspn(text + digits + 1, "0123456789") : 0;
    if (digits == 0 || power_digits > 2 || digits + (power_digits ? 1 + power_digits : 0) != length)
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    bool overflows = errno != 0;
    for (unsigned long power = power_digits ? strtoul(text + digits + 1, NULL, 10) : 0; power > 0; power--)
        overflows |= __builtin_mul_overflow(*value, 10, value);
    return !overflows;
}

static bool read_count(const struct option *option, const char *text, size_t length, uint64_t *value,
                       struct error *error)
{
    const uint64_t least = (uint64_t)option->least;
    const uint64_t most = (uint64_t)option->most;
    return (read_whole(text, length, value) && least <= *value && *value <= most) ||
           fail(error, "a whole number from %" PRIu64 " to %s", least, figure_count(most).text);
}

bool take_count(const struct option *option, const char *value, struct options *options, struct error *error)
{
    return read_count(option, value, strlen(value), member(option, options), error);
}

bool take_real(const struct option *option, const char *value, struct options *options, struct error *error)
{
    char *end;
    const double number = strtod(value, &end);
    const bool is_plain = *value && !*end && !value[strspn(value, "0123456789.eE+-")];
    *(double *)member(option, options) = number;
    return (is_plain && option->least <= number && number <= option->most) ||
           fail(error, "a number from %g to %s", option->least, figure_count((uint64_t)option->most).text);
}

bool take_seed(const struct option *option, const char *value, struct options *options, struct error *error)
{
    options->has_seed = true;
    return read_whole(value, strlen(value), member(option, options)) ||
           fail(error, "a whole number from 0 to %" PRIu64, UINT64_MAX);
}

bool take_threshold(const struct option *option, const char *value, struct options *options,
                    struct error *error)
{
    char *number = g_strndup(value, strlen(value) - (g_str_has_suffix(value, "%") ? 1 : 0));
    options->has_threshold = take_real(option, number, options, error);
    free(number);
    return options->has_threshold;
}

bool take_shard(const struct option *option, const char *value, struct options *options, struct error *error)
{
    const char *slash = strchr(value, '/');
    return (slash && read_count(option, value, (size_t)(slash - value), &options->shard, error) &&
            read_count(option, slash + 1, strlen(slash + 1), &options->shards, error) &&
            options->shard <= options->shards) ||
           fail(error, "I/N, with I from 1 to N, and N at most %s",
                figure_count((uint64_t)option->most).text);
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
    memmove(options->sizes + at + 1, options->sizes + at, (options->size_count++ - at) * sizeof size);
    options->sizes[at] = size;
    return true;
}

static bool add_named_size(struct options *options, const char *name, size_t length, int64_t size,
                           struct error *error)
{
    g_ptr_array_add(options->size_names, g_strndup(name, length));
    const char *kept = words_at(options->size_names, options->size_names->len - 1);
    if (options->named.count == COUNT(options->named.items))
        return fail(error, "%zu names at most", COUNT(options->named.items));
    if (words_find(options->size_names, kept) < options->named.count)
        return fail(error, "each name once");
    options->named.items[options->named.count++] = (struct named_size){kept, size};
    return true;
}

bool take_sizes(const struct option *option, const char *value, struct options *options, struct error *error)
{
    for (const char *item = value;; item += strcspn(item, ",") + 1) {
        const size_t length = strcspn(item, ",");
        const char *equals = memchr(item, '=', length);
        const char *number = equals ? equals + 1 : item;
        uint64_t size;
        if (!read_count(option, number, (size_t)(item + length - number), &size, error) ||
            !(equals ? add_named_size(options, item, (size_t)(equals - item), (int64_t)size, error)
                     : add_size(options, (int64_t)size, error)))
            return false;
        if (!item[length])
            return true;
    }
}

bool take_families(const struct option *option, const char *value, struct options *options,
                   struct error *error)
{
    GPtrArray *families = *(GPtrArray **)member(option, options);
    for (const char *item = value;; item += strcspn(item, ",") + 1) {
        char *name = g_strndup(item, strcspn(item, ","));
        const size_t length = strlen(name);
        if (!words_contain(families, name))
            words_add(families, name);
        free(name);
        if (length == 0 || families->len > MAX_FAMILIES)
            return fail(error, "the names of 1 to %d families", MAX_FAMILIES);
        if (!item[length])
            return true;
    }
}

bool take_toolchain(const struct option *option, const char *value, struct options *options,
                    struct error *error)
{
    words_add(*(GPtrArray **)member(option, options), value);
    return toolchain_check_override(value, error);
}
