#include "harness/judge/layouts/settings.h"

#include "harness/base/bounds.h"
#include "harness/base/decode.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/base/suggest.h"

#include <yaml.h>

/* libyaml takes quadratic time in either. */
enum { DEEPEST = 32, MOST_MARKS = 200 };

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

static bool start_parser(yaml_parser_t *parser, const struct settings_file *file, const GString *text,
                         struct error *error)
{
    if (!yaml_parser_initialize(parser))
        return fail(error, "%s: out of memory", file->path);
    yaml_parser_set_input_string(parser, (const unsigned char *)text->str, text->len);
    return true;
}

struct token_tally {
    int depth, marks;
    bool has_content, has_ended;
};

/* Returns false if the token takes the file past a limit. */
static bool count_token(struct token_tally *tally, yaml_token_type_t type, struct error *error)
{
    switch (type) {
    case YAML_BLOCK_SEQUENCE_START_TOKEN:
    case YAML_BLOCK_MAPPING_START_TOKEN:
    case YAML_FLOW_SEQUENCE_START_TOKEN:
    case YAML_FLOW_MAPPING_START_TOKEN:
        return ++tally->depth <= DEEPEST ||
               fail(error, "maps and lists are nested more than %d deep", DEEPEST);
    case YAML_BLOCK_END_TOKEN:
    case YAML_FLOW_SEQUENCE_END_TOKEN:
    case YAML_FLOW_MAPPING_END_TOKEN:
        tally->depth = MAX(tally->depth - 1, 0);
        return true;
    case YAML_ANCHOR_TOKEN:
    case YAML_ALIAS_TOKEN:
    case YAML_TAG_DIRECTIVE_TOKEN:
        return ++tally->marks <= MOST_MARKS ||
               fail(error, "there are more than %d anchors, aliases and directives", MOST_MARKS);
    case YAML_DOCUMENT_START_TOKEN:
    case YAML_DOCUMENT_END_TOKEN:
        tally->has_ended = tally->has_content;
        return true;
    case YAML_SCALAR_TOKEN:
        tally->has_content = true;
        return !tally->has_ended ||
               fail(error, "a second document begins above this line; remove its \"---\"");
    default:
        return true;
    }
}

/* Bad YAML is left for parse() to name. */
static bool check_limits(const struct settings_file *file, const GString *text, struct error *error)
{
    yaml_parser_t parser;
    if (!start_parser(&parser, file, text, error))
        return false;
    struct token_tally tally = {0};
    yaml_token_t token;
    bool ok = true;
    while (ok && yaml_parser_scan(&parser, &token) && token.type != YAML_STREAM_END_TOKEN) {
        ok = count_token(&tally, token.type, error);
        if (!ok)
            error_prefix(error, "%s:%zu: ", file->path, token.start_mark.line + 1);
        yaml_token_delete(&token);
    }
    yaml_parser_delete(&parser);
    return ok;
}

static bool parse(struct settings_file *file, const GString *text, struct error *error)
{
    yaml_parser_t parser;
    if (!start_parser(&parser, file, text, error))
        return false;
    const bool ok = yaml_parser_load(&parser, &file->document);
    if (!ok && parser.problem && strstr(parser.problem, "expected ':'"))
        error_set(error, "%s:%zu: expected \"key: value\", with a space after the colon", file->path,
                  parser.context_mark.line + 1);
    else if (!ok && parser.problem && strstr(parser.problem, "mapping values are not allowed"))
        error_set(error,
                  "%s:%zu: indent the keys of a map alike, with spaces, and quote a value that holds a colon",
                  file->path, parser.problem_mark.line + 1);
    else if (!ok)
        error_set(error, "%s:%zu: %s", file->path, parser.problem_mark.line + 1,
                  parser.problem ? parser.problem : "bad YAML");
    yaml_parser_delete(&parser);
    return ok;
}

static bool load(struct settings_file *file, struct error *error)
{
    g_autofree char *misnamed = path_with_extension(file->path, ".yml");
    if (!path_exists(file->path) && path_exists(misnamed))
        return fail(error, "%s would not be read; rename it to %s", misnamed, path_name(file->path));
    g_autoptr(GString) text = g_string_new("");
    if (path_exists(file->path) && !decode_file(file->path, MAX_FORMAT_BYTES, decode_source, text, error))
        return false;
    decode_spacing(text);
    if (!check_limits(file, text, error) || !parse(file, text, error))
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

bool setting_word(struct setting setting, const char **word, struct error *error)
{
    *word = setting_text(setting);
    if (setting_count(setting) == 0)
        return true;
    error_set(error, "%s must be one word", setting.key);
    return setting_blame(setting, error);
}

bool setting_boolean(struct setting setting, bool *value, struct error *error)
{
    const char *text;
    if (!setting_word(setting, &text, error))
        return false;
    *value = text && is_one_of(text, "true yes on");
    if (!text || *value || is_one_of(text, "false no off"))
        return true;
    error_set(error, "%s must be true or false, and not \"%s\"", setting.key, text);
    return setting_blame(setting, error);
}

bool setting_blame(struct setting setting, struct error *error)
{
    error_prefix(error, "%s:%zu: ", setting.file->path, setting.line);
    return false;
}

static bool refuse_key(struct setting member, const GPtrArray *keys, struct error *error)
{
    error_set(error, "the key \"%.100s\" is unknown", member.key);
    suggest(error, member.key, keys);
    return setting_blame(member, error);
}

bool setting_check_keys(struct setting map, const char *known, struct error *error)
{
    if (!setting_is_map(map) && (setting_text(map) || setting_count(map) > 0)) {
        error_set(error, "%s must hold lines such as \"key: value\"", map.key);
        return setting_blame(map, error);
    }
    g_autoptr(GPtrArray) keys = words_new();
    g_autoptr(GPtrArray) seen = words_new();
    words_split(keys, known);
    for (size_t i = 0; i < setting_count(map); i++) {
        const struct setting member = setting_at(map, i);
        if (!words_contain(keys, member.key))
            return refuse_key(member, keys, error);
        if (words_contain(seen, member.key)) {
            error_set(error, "%s is given twice", member.key);
            return setting_blame(member, error);
        }
        words_add(seen, member.key);
    }
    return true;
}

bool setting_check_foreign_keys(struct setting map, const char *decisive, const char *harmless,
                                struct error *error)
{
    g_autoptr(GPtrArray) keys = words_new();
    words_split(keys, decisive);
    bool has_warned = false;
    for (size_t i = 0; i < setting_count(map); i++) {
        const struct setting member = setting_at(map, i);
        if (words_contain(keys, member.key) || is_one_of(member.key, harmless))
            continue;
        if (suggest_nearest(member.key, keys))
            return refuse_key(member, keys, error);
        if (!has_warned)
            notice(NOTICE_WARNING, "%s:%zu: the key \"%.100s\" is unknown, and has no effect", map.file->path,
                   member.line, member.key);
        has_warned = true;
    }
    return true;
}
