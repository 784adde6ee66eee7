#include "harness/programs/compile/build_key.h"

#include "harness/base/hash.h"
#include "harness/programs/compile/dependencies.h"

#include <sys/stat.h>

/* Variables that change what a compiler makes. */
static const char *const compiler_variables[] = {"CPATH",
                                                 "C_INCLUDE_PATH",
                                                 "CPLUS_INCLUDE_PATH",
                                                 "LIBRARY_PATH",
                                                 "COMPILER_PATH",
                                                 "GCC_EXEC_PREFIX",
                                                 "SOURCE_DATE_EPOCH",
                                                 "RUSTUP_TOOLCHAIN",
                                                 "JAVA_HOME",
                                                 "GOFLAGS",
                                                 "GOROOT",
                                                 "GOARCH",
                                                 "GOOS",
                                                 "GOAMD64"};

static uint64_t hash_words(uint64_t hash, const GPtrArray *words)
{
    for (size_t i = 0; i < words->len; i++)
        hash = hash_string(hash, words_at(words, i));
    return hash_string(hash, "");
}

static uint64_t hash_toolchain(uint64_t hash, const struct toolchain *toolchain)
{
    struct stat tool = {0};
    stat(toolchain->tool, &tool);
    const int64_t version[] = {tool.st_size, tool.st_mtim.tv_sec, tool.st_mtim.tv_nsec};
    hash = hash_bytes(hash, version, sizeof version);
    hash = hash_string(hash, toolchain->tool);
    hash = hash_string(hash, toolchain->language->compile);
    hash = hash_string(hash, toolchain->version.words ? toolchain->version.words : "");
    hash = hash_words(hash, toolchain->dialects);
    hash = hash_words(hash, toolchain->judge_flags);
    if (words_contain(toolchain->judge_flags, "-march=native")) /* machines may share a home */
        hash = hash_string(hash, g_get_host_name());
    hash = hash_words(hash, toolchain->flags);
    for (size_t i = 0; i < COUNT(compiler_variables); i++) {
        const char *value = getenv(compiler_variables[i]);
        hash = hash_string(hash, value ? value : "");
    }
    /* A relative path means something else in each folder. Only those of headers leave a build reusable. */
    g_autoptr(GPtrArray) search_path = words_new();
    dependencies_add_search_path(toolchain->flags, search_path);
    return hash_words(hash, search_path);
}

uint64_t build_key(const struct compilation *compilation)
{
    const struct build *build = compilation->build;
    uint64_t key = hash_bytes(0, build->source->str, build->source->len);
    key = hash_string(key, build->path);
    key = hash_string(key, build->helper ? build->helper : "");
    key = hash_string(key, compilation->options->encoding ? compilation->options->encoding : "");
    key = hash_toolchain(key, &build->toolchain);
    key = hash_words(key, compilation->flags);
    return dependencies_hash(key, compilation->inputs);
}

bool build_is_reusable(const struct build *build)
{
    const struct toolchain *toolchain = &build->toolchain;
    if (language_is_interpreted(toolchain->language))
        return true; /* only its syntax is checked */
    if (source_matches(build->source->str, "\\.(incbin|include)\\s+\\\\?\""))
        return false; /* the assembler lists nothing that it reads */
    return !toolchain->is_whole && !dependencies_hidden_in(toolchain->flags);
}
