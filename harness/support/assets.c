#include "harness/support/assets.h"

#include "harness/support/words.h"

static const struct asset *find(const char *path)
{
    for (const struct asset *asset = assets; asset->path; asset++)
        if (string_equal(asset->path, path))
            return asset;
    abort();
}

void asset_append(const char *path, struct text *text)
{
    const struct asset *asset = find(path);
    text_append(text, asset->bytes, asset->length);
}

const char *asset_string(const char *path)
{
    return (const char *)find(path)->bytes;
}
