/* Kattis problem packages: problem.yaml and the validators. */
#include "harness/base/decode.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/kattis/kattis.h"
#include "harness/judge/layouts/layout.h"
#include "harness/programs/compile/source.h"

/* The specification's "typical system defaults". */
enum { USUAL_MEMORY_MB = 2048, USUAL_OUTPUT_MB = 8, MOST_SECONDS = 3600, MOST_MB = 1 << 20 };

static const char decisive_keys[] = "problem_format_version type limits validation validator_flags constants";
static const char harmless_keys[] = "name uuid version author credits source source_url license rights_owner "
                                    "embargo_until grading scoring keywords languages allow_file_writing";
static const char decisive_limits[] =
    "time_limit time_multiplier time_multipliers time_resolution memory output";
static const char harmless_limits[] = "time_safety_margin code compilation_time compilation_memory "
                                      "validation_time validation_memory validation_output "
                                      "validation_passes";

static bool check_keys(struct setting root, struct error *error)
{
    g_auto(GStrv) limits = g_strsplit(decisive_limits, " ", -1);
    for (size_t i = 0; limits[i]; i++) {
        const struct setting astray = setting_get(root, limits[i]);
        if (astray.node) {
            error_set(error, "%s belongs under \"limits\", indented", astray.key);
            return setting_blame(astray, error);
        }
    }
    return setting_check_foreign_keys(root, decisive_keys, harmless_keys, error) &&
           setting_check_foreign_keys(setting_get(root, "limits"), decisive_limits, harmless_limits, error);
}

static bool read_version(struct package *package, struct setting root, struct error *error)
{
    static const char *const later[] = {"2023-07-draft", "2023-07", "2025-09-draft",
                                        "2025-09",       "draft",   NULL};
    const struct setting setting = setting_get(root, "problem_format_version");
    const char *version = setting_text(setting);
    package->is_legacy = !version || g_str_equal(version, "legacy") || g_str_equal(version, "legacy-icpc");
    if (package->is_legacy || g_strv_contains(later, version))
        return true;
    error_set(error, "the version \"%s\" is not supported; legacy, 2023-07-draft and 2025-09 are", version);
    return setting_blame(setting, error);
}

static bool read_type(struct package *package, struct setting root, struct error *error)
{
    static const char *const unsupported[] = {"multi-pass", "submit-answer"};
    const char *folder = package->files->folder;
    g_autoptr(GPtrArray) types = words_new();
    setting_words(setting_get(root, "type"), types);
    setting_words(setting_get(root, "validation"), types);
    for (size_t i = 0; i < COUNT(unsupported); i++)
        if (words_contain(types, unsupported[i]))
            return fail(error, "%s: %s problems are not supported", folder, unsupported[i]);
    g_autofree char *static_validator = g_build_filename(folder, "static_validator", NULL);
    if (path_exists(static_validator))
        return fail(error, "%s: a static validator is not supported", static_validator);
    package->is_interactive = words_contain(types, "interactive");
    if (words_contain(types, "scoring"))
        notice(NOTICE_NOTE, "%s is a scoring problem; its tests are judged, but no score is computed",
               folder);
    return true;
}

static void read_title(struct problem_files *files, struct setting name)
{
    if (setting_text(setting_get(name, "en")))
        name = setting_get(name, "en");
    else if (setting_count(name) > 0)
        name = setting_at(name, 0);
    files->title = g_strdup(setting_text(name));
}

/* The first group of `pattern` is the time limit, if the file is there and has it. */
static bool read_time_limit_file(struct problem_files *files, const char *name, const char *pattern,
                                 struct error *error)
{
    g_autofree char *path = g_build_filename(files->folder, name, NULL);
    g_autoptr(GString) text = g_string_new("");
    if (files->seconds > 0 || !path_exists(path))
        return true;
    if (!decode_file(path, MEBIBYTE, decode_spacing, text, error))
        return false;
    g_autoptr(GPtrArray) found = source_find_all(text->str, pattern);
    if (found->len == 0)
        return true;
    char *end;
    files->seconds = g_ascii_strtod(words_at(found, 0), &end);
    if (*g_strchug(end) == '\0' && files->seconds > 0 && files->seconds <= MOST_SECONDS)
        return true;
    return fail(error, "%s: the time limit must be a number of seconds, such as 2.5", path);
}

static bool read_limits(const struct package *package, struct setting limits, struct error *error)
{
    struct problem_files *files = package->files;
    double output_megabytes = USUAL_OUTPUT_MB;
    files->megabytes = USUAL_MEMORY_MB;
    files->time_multiplier = package->is_legacy ? 5 : 2;
    files->time_resolution = 1;
    const struct {
        struct setting setting;
        double most, *value;
    } numbers[] = {
        {.setting = setting_get(limits, "memory"), .most = MOST_MB, .value = &files->megabytes},
        {.setting = setting_get(limits, "output"), .most = MOST_MB, .value = &output_megabytes},
        {.setting = setting_get(limits, "time_limit"), .most = MOST_SECONDS, .value = &files->seconds},
        {.setting = setting_get(limits, "time_resolution"),
         .most = MOST_SECONDS,
         .value = &files->time_resolution},
        {.setting = setting_get(limits, "time_multiplier"), .most = 1e6, .value = &files->time_multiplier},
        {.setting = setting_get(setting_get(limits, "time_multipliers"), "ac_to_time_limit"),
         .most = 1e6,
         .value = &files->time_multiplier},
    };
    for (size_t i = 0; i < COUNT(numbers); i++)
        if (!setting_number(numbers[i].setting, numbers[i].most, numbers[i].value, error))
            return false;
    files->output_bytes = (size_t)(output_megabytes * MEBIBYTE);
    /* DOMjudge keeps the time limit, which a legacy package cannot state, in a file of its own. */
    return read_time_limit_file(files, ".timelimit", "(?s)\\A(.*)", error) &&
           read_time_limit_file(files, "domjudge-problem.ini", "^ *timelimit *= *['\"]?([^'\";\\n]*)", error);
}

static void add_constant(struct problem_files *files, const char *name, const char *variant,
                         const char *value)
{
    if (!value)
        return;
    g_hash_table_insert(files->constants, g_strdup_printf("{{%s.%s}}", name, variant), g_strdup(value));
    if (g_str_equal(variant, "value"))
        g_hash_table_insert(files->constants, g_strdup_printf("{{%s}}", name), g_strdup(value));
}

static void read_constants(struct problem_files *files, struct setting constants)
{
    for (size_t i = 0; i < setting_count(constants); i++) {
        const struct setting constant = setting_at(constants, i);
        add_constant(files, constant.key, "value", setting_text(constant));
        for (size_t j = 0; j < setting_count(constant); j++) {
            const struct setting variant = setting_at(constant, j);
            add_constant(files, constant.key, variant.key, setting_text(variant));
        }
    }
}

/* As validate.cpp.old is, or what the skeleton of a problem has left. The judge knows no such language, and
 * passes over it. */
static bool is_set_aside(const char *path)
{
    g_autofree char *former = path_with_extension(path, "");
    const bool was_program = language_of(former) || g_str_has_suffix(former, ".ctd");
    const bool is_program = language_of(path) || g_str_has_suffix(path, ".ctd") || path_is_folder(path);
    return g_str_has_suffix(path, ".template") || (was_program && !is_program);
}

/* Each file or folder in `subfolder` is one program. */
static bool find_programs(const char *root, const char *subfolder, GPtrArray *paths, struct error *error)
{
    g_autofree char *folder = g_build_filename(root, subfolder, NULL);
    g_autoptr(GPtrArray) names = words_new();
    if (!package_list(folder, names, error))
        return false;
    for (size_t i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, words_at(names, i), NULL);
        if (!is_set_aside(path))
            words_add(paths, path);
    }
    return true;
}

static bool find_input_validators(struct problem_files *files, struct error *error)
{
    if (!find_programs(files->folder, "input_validators", files->validators, error) ||
        !find_programs(files->folder, "input_validator", files->validators, error) ||
        !find_programs(files->folder, "input_format_validators", files->validators, error))
        return false;
    /* In a package that `suite` wrote, a validator carries the format. */
    for (size_t i = 0; i < files->validators->len && !files->format; i++) {
        g_autofree char *format = g_build_filename(words_at(files->validators, i), "input.format", NULL);
        if (path_exists(format))
            files->format = g_steal_pointer(&format);
    }
    return true;
}

static bool find_output_validators(const struct package *package, struct setting root, struct error *error)
{
    struct problem_files *files = package->files;
    g_autofree char *single = g_build_filename(files->folder, "output_validator", NULL);
    if (!package->is_legacy && path_is_folder(single)) {
        words_add(files->checkers, single);
        return true;
    }
    if (!find_programs(files->folder, "output_validators", files->checkers, error))
        return false;
    if (!package->is_legacy)
        return true;

    const char *validation = setting_text(setting_get(root, "validation"));
    const bool is_custom = validation && g_str_has_prefix(validation, "custom");
    if (is_custom && files->checkers->len == 0)
        return fail(error, "%s has custom validation, but nothing in output_validators/", files->folder);
    if (!is_custom && files->checkers->len > 0)
        return fail(error,
                    "%s has output_validators/, but its problem.yaml lacks \"validation: custom\"; add that, "
                    "or remove them",
                    files->folder);
    return true;
}

static bool take_interactor(struct problem_files *files, struct error *error)
{
    if (files->checkers->len != 1)
        return fail(error, "%s is interactive, so it needs one output validator to talk to, but it has %u",
                    files->folder, files->checkers->len);
    g_ptr_array_add(files->interactors, g_ptr_array_steal_index(files->checkers, 0));
    files->interactor_convention = CONVENTION_KATTIS;
    return true;
}

static bool read_package(struct problem_files *files, const GPtrArray *names, struct error *error)
{
    g_autoptr(settings_file) file = settings_open(files->folder, "problem.yaml", error);
    if (!file)
        return false;
    const struct setting root = settings_root(file);
    g_autoptr(GPtrArray) validator_flags = words_new();
    struct package package = {.files = files, .validator_flags = validator_flags};
    if (!read_version(&package, root, error) || !check_keys(root, error) || !read_type(&package, root, error))
        return false;
    if (!words_contain(names, "data") && !words_contain(names, "submissions"))
        return fail(error,
                    "%s has a problem.yaml, but is no Kattis package: it has neither data/ nor submissions/",
                    files->folder);

    setting_words(setting_get(root, "validator_flags"), validator_flags);
    read_title(files, setting_get(root, "name"));
    read_constants(files, setting_get(root, "constants"));
    files->is_package = true;
    files->judge = online_judge_find("kattis", error);
    files->oracle_kind = ORACLE_SUBMISSION;
    files->validator_convention = CONVENTION_KATTIS;
    files->checker_convention = CONVENTION_KATTIS;

    if (!read_limits(&package, setting_get(root, "limits"), error))
        return false;
    if (!find_input_validators(files, error) || !find_output_validators(&package, root, error))
        return false;
    if (package.is_interactive && !take_interactor(files, error))
        return false;
    return package_read_tests(&package, error) && package_read_submissions(&package, error);
}

/* The oldest packages need no problem.yaml. */
static bool is_package(const char *folder, const GPtrArray *names)
{
    if (layout_has_program(folder, names, "oracle") || layout_has_program(folder, names, "correct*"))
        return false;
    return words_contain(names, "problem.yaml") ||
           (words_contain(names, "data") && words_contain(names, "submissions"));
}

const struct layout kattis_layout = {.recognises = is_package, .read = read_package};
