/* What an option is, and how its value is read. */
#pragma once

#include "cli/options.h"

struct option_spec;

/* Fails with what it wanted, such as "a number from 1 to 9". */
typedef bool option_parser(const struct option_spec *option, const char *value, struct options *options,
                           struct error *error);

struct option_spec {
    const char *name;
    const char *placeholder; /* NULL for a flag */
    const char *help;        /* half a line */
    const char *details;     /* further sentences, for the manual; or NULL */
    unsigned commands;       /* that take it, as bits */
    bool is_repeated;        /* in the commands that a finding offers */
    option_parser *parse;
    size_t offset;      /* of its member in struct options */
    double least, most; /* of a number; both 0 otherwise */
};

extern const struct option_spec option_table[];
extern const size_t option_count;

/* It must exist. */
const struct option_spec *option_named(const char *name);

static inline bool option_applies(const struct option_spec *option, enum command_id command)
{
    return option->commands >> command & 1;
}

/* General: */
option_parser take_flag, take_string, take_strings, take_count, take_real;
/* For one option each: */
option_parser take_seed, take_threshold, take_tolerance, take_shard, take_sizes, take_families, take_readable,
    take_toolchain, take_encoding, take_file_name;
