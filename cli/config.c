#include "cli/config.h"

#include "cli/arguments.h"
#include "harness/judge/layouts/settings.h"

static const struct config_key {
    const char *key, *option;
    bool is_path; /* from the folder of the settings, or from ~/ */
    bool adds;    /* it counts even if the option is given too */
} keys[] = {
    {.key = "template", .option = "--template", .is_path = true},
    {.key = "allowRead", .option = "--allow-read", .is_path = true, .adds = true},
    {.key = "testlib", .option = "--testlib", .is_path = true},
    {.key = "encoding", .option = "--encoding"},
    {.key = "jobs", .option = "--jobs"},
    {.key = "port", .option = "--port"},
};

static const char known_keys[] = "judge toolchain template allowRead testlib encoding jobs port";

static char *resolve(const char *folder, const char *path)
{
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 1, NULL);
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
}

static bool take_value(const struct config_key *key, struct setting setting, const char *folder,
                       struct options *options, struct error *error)
{
    const char *text;
    if (!setting_word(setting, &text, error))
        return false;
    if (!text)
        return true;
    char *value = key->is_path ? resolve(folder, text) : g_strdup(text);
    g_ptr_array_add(options->kept, value);
    const struct option_spec *option = option_named(key->option);
    if (option->parse(option, value, options, error))
        return true;
    error_prefix(error, "%s cannot take \"%s\"; it wants ", key->key, text);
    return setting_blame(setting, error);
}

/* An option that may be repeated is a list. */
static bool take_key(const struct config_key *key, struct setting root, const char *folder,
                     struct options *options, struct error *error)
{
    if (!key->adds && options_were_given(options, key->option))
        return true;
    const struct setting setting = setting_get(root, key->key);
    if (setting_count(setting) == 0 || setting_is_map(setting))
        return take_value(key, setting, folder, options, error);
    for (size_t i = 0; i < setting_count(setting); i++)
        if (!take_value(key, setting_at(setting, i), folder, options, error))
            return false;
    return true;
}

/* Of several for one language the last counts, so these go before those of the command line. */
static bool take_toolchains(struct setting setting, struct options *options, struct error *error)
{
    const bool is_list = setting_count(setting) > 0;
    const size_t count = is_list ? setting_count(setting) : setting_text(setting) != NULL;
    for (size_t i = 0; i < count; i++) {
        const struct setting item = is_list ? setting_at(setting, i) : setting;
        const char *text = setting_text(item) ? setting_text(item) : "";
        char *override = setting_is_map(setting) ? g_strconcat(item.key, "=", text, NULL) : g_strdup(text);
        g_ptr_array_insert(options->build.toolchains, (gint)i, override);
        if (!toolchain_check_override(override, error)) {
            error_prefix(error, "toolchain cannot take \"%s\"; it wants ", override);
            return setting_blame(item, error);
        }
    }
    return true;
}

/* Unlike --judge, it gives way to a problem's own. */
static bool take_judge(struct setting setting, struct options *options, struct error *error)
{
    const char *name;
    if (!setting_word(setting, &name, error))
        return false;
    options->usual_judge = name ? online_judge_find(name, error) : NULL;
    return !name || options->usual_judge || setting_blame(setting, error);
}

bool config_apply(struct options *options, struct error *error)
{
    if (options->variant) /* bench times that in a confinement which hides the file */
        return true;
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "gauntlet", NULL);
    g_autoptr(settings_file) file = settings_open(folder, "config.yaml", error);
    if (!file || !setting_check_keys(settings_root(file), known_keys, error))
        return false;
    const struct setting root = settings_root(file);
    for (size_t i = 0; i < COUNT(keys); i++)
        if (!take_key(&keys[i], root, folder, options, error))
            return false;
    return take_judge(setting_get(root, "judge"), options, error) &&
           take_toolchains(setting_get(root, "toolchain"), options, error);
}
