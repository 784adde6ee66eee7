/* The validator that a Kattis package is given, against our own strict reader. */
#include "harness/inputs/format/read.h"
#include "harness/judge/kattis/validator_source.h"
#include "tests/support/shell.h"

SHELL_SUITE(package_validator);

enum { SEED = 1, DAMAGED_COPIES = 40 };

/* Runs validator.py on each input in inputs.json, in one process, and prints the exit codes. */
static const char driver[] = "import io, json, sys, validator\n"
                             "codes = []\n"
                             "for text in json.load(open('inputs.json', 'rb')):\n"
                             "    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n"
                             "    codes.append(validator.main())\n"
                             "print(codes)\n";

/* With the cookbook's, these use every form of the language. Their bounds are narrow, so that damage often
 * leaves an input that only one rule refuses. */
static const char *const formats[] = {
    "n=int(1, 4) real(-1, 1, 1) bigint(0, 10^25)\narray(n as i, int(1, i))\npermutation(n)",
    "n=int(0, 3)\nstring(n, \"a-c\", distinct) \"A\\\"\\\\\" string(2 * n, \"()[]\", balanced)",
    "int(1, 2) line(int(0, 4), \"a^\\-]\")\nline(int(1, 3), \"ab\", any_spaces)",
    "n=int(1, 2) join(int(-2, 2), \":\", int(0, 12, width(2)), string(n, \"ab\"), string(1, \"ab\"))",
    "n=int(2, 3)\ngrid(n, n, \".#\", once(\"SE\"))\nstring(int(1, 3), \"ab\", once(\"c\"))",
    "n=int(1, 3)\ngrid(n, n, \"01\", symmetric, zero_diagonal)\nstring(n, \"ab\", adjacent_differ)",
    "n=int(1, 3)\nmatrix(n, n, x=int(1, 3), require(x != 2), symmetric, zero_diagonal)",
    "n=int(1, 3)\nmatrix(n, n, int(1, 2), symmetric)\nmatrix(n, n, real(1, 2, 1), zero_diagonal)",
    "n=int(1, 4)\ntree(n, zero_based)",
    "n=int(2, 4) m=int(1, 4)\ngraph(n, m, int(1, 2), connected)",
    "n=int(3, 4) m=int(1, 4)\ngraph(n, m, directed, acyclic)",
    "n=int(3, 4) m=int(1, 3)\ngraph(n, m, acyclic, multi)\ngraph(n, m, multi)\ngraph(n, m, directed)",
    "n=int(1, 3)\narray(n, int(-2, 12), sorted)\narray(n, real(-1, 1, 1), descending, distinct)",
    "array(int(0, 3), bigint(1, 12), sorted, distinct)\narray(3, string(int(1, 2), \"ba\"), descending)",
    "n=int(1, 3)\narray(n, int(1, 2), int(1, 2), adjacent_differ) array(n, array(2, int(1, 2)), distinct)",
    "repeat 3 distinct {\nx=int(-3, 3) y=int(1, 3)\nrequire((x + y) % 2 == 1 or not gcd(x, y) < 2)\n}",
    "a=int(-3, 3) b=int(-3, 3) int(-(a - b) ^ 2, abs(a) ^ abs(b) - (a - 4) / 2) require(4 / a > b - (1 - a))",
    "n=int(1, 3) x=real(0.5, n, 1) y=real(x / 3, x * x + x ^ n, 2) require(y < n * 1.5 or x % 1 == 0.5)",
    "t=int(1, 3)\nrepeat t {\nn=int(1, 3) m=int(1, max(2, n))\ntotal(n * m, 6)\n}\ntotal(n, t + 2)",
    "repeat 3 { x=int(-3, 3) string(k=int(1, 2), \"a\") }\ntotal(x, 2)\ntotal(k, 4)",
    "repeat 3 { either { k=int(1, 2) } or { int(1, 3) } }\ntotal(k, 2)",
    "array(3, either { \"1\" } or { \"12\" } or { real(1, 2, 1) } or { \"a\" int(1, 2) })",
    "repeat int(1, 3) {\neither { \"on\" int(1, 2) } or { \"On\" } or { \"on\" }\n}\n\"END\" \"é\"",
    "repeat int(0, 2) { int(0, 1) int(0, 1) }\n\"0\" \"0\"\nrepeat int(1, 2) { int(1, 2) }",
    ("n=int(2, 3) m=int(1, 3)\ngraph(n, m, int(1, 2), edge, loops, ordered)\ngraph(n, m, parallel)\ntree(n, "
     "ordered)"),
    ("n=int(2, 3) int(1, 14, prime) array(2, bigint(-12, 3), sorted)\ngrid(n, 2, \"123\", at_least(\"12\"), "
     "once(\"4\"))"),
    ("a=array(3, int(1, 3)) int(min(a), max(a)) require(sum(a) < 8)\nrepeat 2 { b=array(2, int(1, 3)) "
     "}\ntotal(sum(b), 8)"),
    "repeat 3 { int(1, 4, sorted, distinct) int(1, 4, distinct) real(1, 2, 1, descending) }",
    "repeat 4 convex { int(0, 4) int(0, 4) }\nrepeat 4 no_three_in_line { int(0, 2) int(0, 2) }",
    ("x=array(2, int(1, 4))\nrepeat 4 { either { x=int(1, 4, distinct) w=string(1, \"12\") } or { take(x) } "
     "or { \"?\" pick(w) } }"),
    ("n=int(1, 3) if=int(1, n) integer=int(if, 3) n_=int(1, 2)\n"
     "repeat n_ { either { n=int(n, 3) int(1, n) } or { \"a\" } }\nint(n, integer)"),
};

/* Adds, removes or changes a character, or else repeats or drops a line. Most changes put in a character of
 * the input itself, which keeps its shape and breaks a rule. */
static void damage(GString *text, GRand *random)
{
    static const char strangers[] = "01234 \n\r\t-+.a";
    const int at = g_rand_int_range(random, 0, (int)text->len);
    const char stranger = strangers[g_rand_int_range(random, 0, sizeof strangers - 1)];
    const char own = text->str[g_rand_int_range(random, 0, (int)text->len)];
    int start = at;
    while (start > 0 && text->str[start - 1] != '\n')
        start--;
    g_autofree char *line = g_strndup(text->str + start, strcspn(text->str + start, "\n") + 1);
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
        g_string_erase(text, at, 1);
        break;
    case 1:
        g_string_insert_c(text, at, stranger);
        break;
    case 2:
        g_string_insert(text, start, line);
        break;
    case 3:
        g_string_erase(text, start, (gssize)strlen(line));
        break;
    case 4:
        text->str[at] = stranger;
        break;
    case 5:
    case 6:
        text->str[at] = own;
        break;
    default:
        if (g_ascii_isdigit(text->str[at]))
            text->str[at] = (char)('0' + g_rand_int_range(random, 0, 5));
    }
}

static json_t *draw_inputs(void)
{
    const struct run run =
        expect(0,
               "set -e; rm -rf valid; for size in 2 3 4; do "
               "gauntlet gen --format f --seed %d --size $size --count 5 --out valid; done",
               SEED);
    g_auto(GStrv) paths = g_strsplit(run.out, "\n", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    json_t *inputs = json_array();
    for (size_t i = 0; *paths[i]; i++) {
        const char *valid = get(paths[i]);
        json_array_append_new(inputs, json_string(valid));
        for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
            g_autoptr(GString) text = g_string_new(valid);
            damage(text, random);
            if (g_utf8_validate(text->str, -1, NULL))
                json_array_append_new(inputs, json_string(text->str));
        }
    }
    return inputs;
}

static bool is_strictly_valid(const struct format *format, const char *input, struct error *error)
{
    g_autoptr(GString) text = g_string_new(input);
    struct values values = {0};
    const bool is_valid = format_read(format, "input", text, &values, error) &&
                          format_check_canonical(format, "input", text, &values, error);
    values_free(&values);
    return is_valid;
}

static void check_agreement(const char *source)
{
    struct error error;
    g_autoptr(GString) text = g_string_new(source);
    struct format *format = format_parse("f", text, &error);
    cr_assert(format, "%s in:\n%s", error.message, source);
    g_autofree char *validator = validator_source(format);
    put("f", source);
    put("validator.py", validator);
    put("driver.py", driver);
    json_t *inputs = draw_inputs();
    cr_assert_eq(json_dump_file(inputs, "inputs.json", 0), 0);

    const json_t *codes = expect(0, "python3 -B driver.py 2> said || { tail said; false; }").json;
    size_t accepted = 0;
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const char *input = json_string_value(json_array_get(inputs, i));
        const bool is_valid = is_strictly_valid(format, input, &error);
        const json_int_t code = json_integer_value(json_array_get(codes, i));
        if (code != (is_valid ? 42 : 43))
            cr_assert_fail("seed %d: for\n%s\nthe validator exits with %d, but we say \"%s\", on:\n%s", SEED,
                           source, (int)code, is_valid ? "valid" : error.message, input);
        accepted += is_valid;
    }
    cr_assert(0 < accepted && accepted < json_array_size(inputs), "only one verdict for:\n%s", source);
    json_decref(inputs);
    format_free(format);
}

Test(package_validator, agrees_with_our_reader_on_every_form_of_the_language)
{
    for (size_t i = 0; i < COUNT(formats); i++)
        check_agreement(formats[i]);
}

Test(package_validator, agrees_with_our_reader_on_the_cookbook)
{
    g_auto(GStrv) parts = g_strsplit(expect(0, "cat \"$ROOT/docs/cookbook.md\"").out, "```\n", -1);
    cr_assert_gt(g_strv_length(parts), 40);
    for (size_t i = 1; i < g_strv_length(parts); i += 2)
        check_agreement(parts[i]);
}

Test(package_validator, is_one_file_that_runs_alone)
{
    make_sum_problem();
    expect(0, "gauntlet suite sum --seed 1 --cases 20 --max-size 9 --max-tests 3 --kattis --out k");
    cr_assert_str_eq(expect(0, "ls k/input_validators/format").out, "input.format\nvalidator.py\n");
    const char *source = get("k/input_validators/format/validator.py");
    assert_contains(source, "    n = integer(1, ");
    assert_lacks(source, "def graph(");
    expect(42, "k/input_validators/format/validator.py < k/data/sample/01.in");
    const struct run run = expect(43, "printf '2\\n1 2\\r\\n' | k/input_validators/format/validator.py");
    assert_contains(run.err, "line 2: ");
    assert_contains(run.err, "'2\\r'");
    expect(0, "gauntlet validate k k/data && gauntlet gen k --size 3 --seed 1");
}

/* Release 1.1.0 wrote the validator as C sources, beside the format. */
Test(package_validator, one_in_c_still_gives_its_format)
{
    expect(
        0,
        "mkdir -p k/input_validators/format k/data/sample; echo 'name: Old' > k/problem.yaml;"
        "cd k/input_validators/format; echo 'int(1, 9)' > input.format; touch main.c input_format.c glib.h");
    expect(0, "echo 9 | gauntlet validate k");
    assert_contains(expect(1, "echo 10 | gauntlet validate k").err, "from 1 to 9");
}
