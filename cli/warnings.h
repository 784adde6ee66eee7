/* Shows notices, and keeps the warnings for the JSON. Each warning is given once, whichever process raises
 * it. */
#pragma once

#include "reports/json.h"

/* Call it before any worker is forked. */
void warnings_listen(void);

/* Adds the list "warnings". */
void warnings_encode(json_t *document);
bool warnings_exist(void);
