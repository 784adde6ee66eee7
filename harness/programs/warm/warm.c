#include "harness/programs/warm/warm.h"

#include "harness/programs/compile/source.h"

#include <unistd.h>

/* The map ends with a table of each symbol, the file that defines it, and below that the files that use it.
 */
#define MAP "symbols.map"
#define WRITE_MAP "-Wl,--cref,--no-demangle,-Map={folder}/" MAP

/* One segment for code and constants, with nothing else in its last 2 MB. See hook.c. */
#define ROOM_FOR_HUGE_PAGES "-Wl,-z,max-page-size=0x200000,-z,noseparate-code"

/* A name of C's that an object of the program defines and an archive uses. Start-up files are not its own. */
#define NAME_TAKEN "^(?!main |_Z)\\w++ ++(?!.*/[Sr]?crt\\w*\\.o$).+\\.o\\n( .+\\n)*? .+\\.a\\("

const struct warm_start warm_c = {
    .kind = SERVER_FORKING,
    .helper = "hook.o",
    .static_link = "{helper} -static " ROOM_FOR_HUGE_PAGES " " WRITE_MAP,
    .dynamic_link = "{helper}",
    .uncounted_bytes = 4 * MEBIBYTE,
};

const struct warm_start warm_rust = {
    .kind = SERVER_FORKING,
    .helper = "hook.o",
    .static_link = "-Clink-arg={helper} -Ctarget-feature=+crt-static -Clink-arg=" WRITE_MAP,
    .dynamic_link = "-Clink-arg={helper}",
    .uncounted_bytes = 4 * MEBIBYTE,
};

const struct warm_start warm_python = {
    .kind = SERVER_FORKING,
    .helper = "harness/programs/warm/server.py",
    .library = "library.so",
    .arguments = "{helper} {library}",
    .uncounted_bytes = 64 * MEBIBYTE, /* PyPy's own pages; CPython has fewer */
};

const struct warm_start warm_jvm = {
    .kind = SERVER_IN_PROCESS,
    .helper = "harness/programs/warm/Server.java",
    .helper_is_java = true,
    .arguments = "--add-opens=java.base/java.io=ALL-UNNAMED -cp {helper} Server",
};

const struct warm_start warm_node = {
    .kind = SERVER_IN_PROCESS,
    .helper = "harness/programs/warm/server.cjs",
    .arguments = "{helper}",
    .needs_files = true,
};

bool warm_link_took_library_name(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, MAP, NULL);
    g_autofree char *map = NULL;
    if (!g_file_get_contents(path, &map, NULL, NULL))
        return false;
    unlink(path);
    const char *table = strstr(map, "\nCross Reference Table\n");
    return !table || source_matches(table, NAME_TAKEN);
}
