#include "harness/folder/settings.h"

#include "harness/support/bounds.h"
#include "harness/support/decode.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"
#include "harness/support/suggest.h"

#include <yaml.h>

struct settings_file {
    char *path;
    yaml_document_t document;
};

static const yaml_node_t *node_of(struct setting setting)
{
    return yaml_document_get_node(&setting.file->document, setting.node);
}

static bool has_type(struct setting setting, yaml_node_type_t type)
{
    const yaml_node_t *node = node_of(setting);
    return node && node->type == type;
}

static bool is_one_of(const char *word, const char *choices)
{
    g_auto(GStrv) words = g_strsplit(choices, " ", -1);
    for (size_t i = 0; words[i]; i++)
        if (g_ascii_strcasecmp(word, words[i]) == 0)
            return true;
    return false;
}

static bool parse(struct settings_file *file, const GString *text, struct error *error)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return fail(error, "%s: out of memory", file->path);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text->str, text->len);
    const bool ok = yaml_parser_load(&parser, &file->document);
    if (!ok && parser.problem && strstr(parser.problem, "expected ':'"))
        error_set(error, "%s:%zu: expected \"key: value\", with a space after the colon", file->path,
                  parser.context_mark.line + 1);
    else if (!ok)
        error_set(error, "%s:%zu: %s", file->path, parser.problem_mark.line + 1,
                  parser.problem ? parser.problem : "bad YAML");
    yaml_parser_delete(&parser);
    return ok;
}

static bool load(struct settings_file *file, struct error *error)
{
    g_autoptr(GString) text = g_string_new("");
    if (path_exists(file->path) && !decode_file(file->path, MAX_FORMAT_BYTES, decode_source, text, error))
        return false;
    decode_spacing(text);
    if (!parse(file, text, error))
        return false;
    const struct setting root = settings_root(file);
    if (setting_text(root) || has_type(root, YAML_SEQUENCE_NODE))
        return fail(error, "%s:%zu: expected lines such as \"key: value\", with a space after the colon",
                    file->path, root.line);
    return true;
}

struct settings_file *settings_open(const char *folder, const char *name, struct error *error)
{
    struct settings_file *file = g_new0(struct settings_file, 1);
    file->path = g_build_filename(folder, name, NULL);
    if (load(file, error))
        return file;
    settings_close(file);
    return NULL;
}

void settings_close(struct settings_file *file)
{
    yaml_document_delete(&file->document);
    g_free(file->path);
    g_free(file);
}

struct setting settings_root(struct settings_file *file)
{
    const yaml_node_t *root = yaml_document_get_root_node(&file->document);
    if (!root)
        return (struct setting){.file = file, .key = ""};
    return (struct setting){.file = file, .key = "", .line = root->start_mark.line + 1, .node = 1};
}

bool setting_is_map(struct setting setting)
{
    return has_type(setting, YAML_MAPPING_NODE);
}

size_t setting_count(struct setting setting)
{
    const yaml_node_t *node = node_of(setting);
    if (setting_is_map(setting))
        return (size_t)(node->data.mapping.pairs.top - node->data.mapping.pairs.start);
    if (has_type(setting, YAML_SEQUENCE_NODE))
        return (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
    return 0;
}

struct setting setting_at(struct setting setting, size_t index)
{
    g_assert(index < setting_count(setting));
    const yaml_node_t *node = node_of(setting);
    if (!setting_is_map(setting)) {
        setting.node = node->data.sequence.items.start[index];
        return setting;
    }
    const yaml_node_pair_t pair = node->data.mapping.pairs.start[index];
    const struct setting key = {.file = setting.file, .node = pair.key};
    const char *name = setting_text(key);
    return (struct setting){.file = setting.file,
                            .key = name ? name : "",
                            .line = node_of(key)->start_mark.line + 1,
                            .node = pair.value};
}

/* Of a key that is given twice, the last counts. */
struct setting setting_get(struct setting map, const char *key)
{
    struct setting found = {.file = map.file, .key = key};
    for (size_t i = 0; setting_is_map(map) && i < setting_count(map); i++)
        if (g_str_equal(setting_at(map, i).key, key))
            found = setting_at(map, i);
    return found;
}

const char *setting_text(struct setting setting)
{
    if (!has_type(setting, YAML_SCALAR_NODE))
        return NULL;
    const char *text = (const char *)node_of(setting)->data.scalar.value;
    return *text == '\0' || is_one_of(text, "~ null") ? NULL : text;
}

void setting_words(struct setting setting, GPtrArray *words)
{
    if (setting_text(setting))
        words_split(words, setting_text(setting));
    for (size_t i = 0; i < setting_count(setting); i++)
        if (setting_text(setting_at(setting, i)))
            words_add(words, setting_text(setting_at(setting, i)));
}

bool setting_number(struct setting setting, double most, double *number, struct error *error)
{
    const char *text = setting_text(setting);
    if (!text && setting_count(setting) == 0)
        return true;
    char *end = NULL;
    const double value = text ? g_ascii_strtod(text, &end) : 0;
    if (end && *end == '\0' && value >= 0 && value <= most) {
        *number = value;
        return true;
    }
    error_set(error, "%s must be a number from 0 to %.0f", setting.key, most);
    return setting_blame(setting, error);
}

bool setting_is_true(struct setting setting)
{
    const char *text = setting_text(setting);
    if (!text || is_one_of(text, "false no off"))
        return false;
    if (is_one_of(text, "true yes on"))
        return true;
    notice(NOTICE_WARNING, "%s:%zu: %s should be true or false; taking \"%s\" as false", setting.file->path,
           setting.line, setting.key, text);
    return false;
}

bool setting_blame(struct setting setting, struct error *error)
{
    error_prefix(error, "%s:%zu: ", setting.file->path, setting.line);
    return false;
}

void setting_warn_of_unknown_keys(struct setting map, const char *known)
{
    g_autoptr(GPtrArray) keys = words_new();
    words_split(keys, known);
    for (size_t i = 0; setting_is_map(map) && i < setting_count(map); i++) {
        const struct setting member = setting_at(map, i);
        if (words_contain(keys, member.key))
            continue;
        struct error warning;
        error_set(&warning, "the key \"%s\" is unknown, and has no effect", member.key);
        suggest(&warning, member.key, keys);
        setting_blame(member, &warning);
        notice(NOTICE_WARNING, "%s", warning.message);
    }
}
