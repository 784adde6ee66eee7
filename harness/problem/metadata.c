#include "harness/problem/metadata.h"

#include "harness/support/bounds.h"
#include "harness/support/decode.h"
#include "harness/support/words.h"

#include <strings.h>
#include <yaml.h>

static const char *scalar_of(const yaml_node_t *node)
{
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

static bool read_limit(const char *key, const char *text, double most, double *limit, struct error *error)
{
    if (text && (!*text || g_str_equal(text, "~") || strcasecmp(text, "null") == 0))
        return true;
    char *end = NULL;
    if (text)
        *limit = strtod(text, &end);
    return (end && !*end && *limit >= 0 && *limit <= most) ||
           fail(error, "%s must be a number from 0 to %.0f", key, most);
}

static bool read_entry(const char *key, const char *value, struct metadata *metadata, struct error *error)
{
    if (g_str_equal(key, "timeLimitMs"))
        return read_limit(key, value, 3600e3, &metadata->time_limit_ms, error);
    if (g_str_equal(key, "memoryLimitMb"))
        return read_limit(key, value, 1 << 20, &metadata->memory_limit_mb, error);
    if (g_str_equal(key, "outputOnly"))
        metadata->is_output_only = value && strcasecmp(value, "true") == 0;
    if (g_str_equal(key, "title") && value && *value) {
        free(metadata->title);
        metadata->title = g_strdup(value);
    }
    return true;
}

static bool read_document(const char *path, yaml_document_t *document, struct metadata *metadata,
                          struct error *error)
{
    const yaml_node_t *root = yaml_document_get_root_node(document);
    if (!root || (scalar_of(root) && !*scalar_of(root)))
        return true;
    if (root->type != YAML_MAPPING_NODE)
        return fail(error, "%s:%zu: expected lines such as \"timeLimitMs: 1000\"", path,
                    root->start_mark.line + 1);
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top;
         pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        const char *value = scalar_of(yaml_document_get_node(document, pair->value));
        if (scalar_of(key) && !read_entry(scalar_of(key), value, metadata, error)) {
            error_prefix(error, "%s:%zu: ", path, key->start_mark.line + 1);
            return false;
        }
    }
    return true;
}

bool metadata_read(const char *path, struct metadata *metadata, struct error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bool ok = decode_file(path, MAX_FORMAT_BYTES, decode_source, text, error);
    yaml_parser_t parser;
    if (ok && yaml_parser_initialize(&parser)) {
        yaml_document_t document;
        decode_spacing(text);
        yaml_parser_set_input_string(&parser, (const unsigned char *)text->str, text->len);
        if (yaml_parser_load(&parser, &document)) {
            ok = read_document(path, &document, metadata, error);
            yaml_document_delete(&document);
        } else {
            ok = fail(error, "%s:%zu: %s", path, parser.problem_mark.line + 1,
                      parser.problem ? parser.problem : "bad YAML");
        }
        yaml_parser_delete(&parser);
    }
    return ok;
}
