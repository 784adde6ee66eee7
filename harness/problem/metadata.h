/* A problem folder's metadata.yaml. Keys that mean nothing here are passed over. */
#pragma once

#include "harness/support/error.h"

/* What the file does not give stays 0. */
struct metadata {
    char *title; /* the caller frees it */
    double time_limit_ms, memory_limit_mb;
    bool is_output_only;
};

bool metadata_read(const char *path, struct metadata *metadata, struct error *error);
