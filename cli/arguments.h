/* Reading the values of options. Each parser fails with what it wanted, such as "a number from 1 to 9". */
#pragma once

#include "cli/options.h"

struct option {
    const char *name, *placeholder; /* a flag has no placeholder */
    unsigned commands;              /* as bits */
    bool is_replayed;
    bool (*parse)(const struct option *option, const char *value, struct options *options,
                  struct error *error);
    size_t offset; /* of its member in struct options, for the general parsers */
    double least, most;
    const char *help;
};

typedef bool option_parser(const struct option *option, const char *value, struct options *options,
                           struct error *error);

/* General: */
option_parser take_flag, take_string, take_strings, take_count, take_real;
/* For one option each: */
option_parser take_seed, take_threshold, take_shard, take_sizes, take_families, take_toolchain;
