/* The pages of cli/help, with the options filled in from their table. */
#pragma once

#include "cli/options.h"

void help_show_command(enum command_id command);

/* `topic` is a command, "format", "options", or NULL for the whole program. */
bool help_show(const char *topic, struct error *error);
