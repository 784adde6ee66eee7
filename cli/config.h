/* The user's own settings, in $XDG_CONFIG_HOME/gauntlet/config.yaml. Each stands for an option. */
#pragma once

#include "cli/options.h"

/* Call it after options_parse(): what the command line has given stays. */
bool config_apply(struct options *options, struct error *error);
