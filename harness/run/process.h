/* Moved: include harness/linux/process.h. */
#pragma once

#include "harness/linux/process.h"
