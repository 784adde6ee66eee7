#include "harness/warm/warm.h"

const struct warm_start warm_c = {
    .kind = SERVER_FORKING,
    .helper = "hook.o",
    .static_link = "{helper} -static",
    .dynamic_link = "{helper}",
    .uncounted_bytes = 4 * MEBIBYTE,
};

const struct warm_start warm_rust = {
    .kind = SERVER_FORKING,
    .helper = "hook.o",
    .static_link = "-Clink-arg={helper} -Ctarget-feature=+crt-static",
    .dynamic_link = "-Clink-arg={helper}",
    .uncounted_bytes = 4 * MEBIBYTE,
};

const struct warm_start warm_python = {
    .kind = SERVER_FORKING,
    .helper = "harness/warm/server.py",
    .arguments = "{helper}",
    .uncounted_bytes = 64 * MEBIBYTE, /* PyPy's own pages; CPython has fewer */
};

const struct warm_start warm_jvm = {
    .kind = SERVER_IN_PROCESS,
    .helper = "harness/warm/Server.java",
    .helper_is_java = true,
    .arguments = "--add-opens=java.base/java.io=ALL-UNNAMED -cp {helper} Server",
};

const struct warm_start warm_node = {
    .kind = SERVER_IN_PROCESS,
    .helper = "harness/warm/server.cjs",
    .arguments = "{helper}",
};
