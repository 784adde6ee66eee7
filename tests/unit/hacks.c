/* Each hack does its harm. A small model of its victim counts steps, so nothing here depends on timing.
 * tests/hacks has the real victims. */
#include "generators/generators.h"
#include "harness/base/hash.h"
#include "harness/base/plane.h"
#include "harness/inputs/format/inspect.h"
#include "tests/support/shell.h"

UNIT_SUITE(hacks);

/* The input's text. */
static char *draw(const char *source, const char *family, int64_t size)
{
    g_autoptr(GString) text = g_string_new(source);
    struct error error;
    struct format *format = format_parse("f", text, &error);
    cr_assert(format, "%s", error.message);
    struct families families = {0};
    format_add_families(format, &families);
    struct request request = {.seed = 1, .size = size, .is_exact = true};
    for (size_t i = 0; i < families.count; i++)
        if (g_str_equal(families.items[i].name, family))
            request.family = &families.items[i];
    cr_assert(request.family, "no family %s for %s", family, source);
    struct values values = {0};
    cr_assert(request.family->draw(format, &request, &values, &error), "%s", error.message);
    format_print(format, &values, text);
    values_free(&values);
    format_free(format);
    return g_strdup(text->str);
}

/* The numbers in the input's text. */
static int64_t *draw_numbers(const char *source, const char *family, int64_t size)
{
    g_autofree char *text = draw(source, family, size);
    int64_t *numbers = g_new0(int64_t, strlen(text));
    size_t count = 0;
    for (char *at = text; *at; at++)
        if (g_ascii_isdigit(*at) || *at == '-')
            numbers[count++] = strtoll(at, &at, 10);
    return numbers;
}

#define TESTS(array) "t=int(1, 1e4)\nrepeat t {\nn=int(1, 2e5)\n" array "\n}\ntotal(n, 2e5)"

Test(hacks, keys_share_a_bucket_of_the_table_that_they_grow)
{
    g_autofree int64_t *input = draw_numbers(TESTS("array(n, int(1, 1e18))"), "hash-cpp", 200000);
    cr_assert(input[0] == 1 && input[1] == 200000);
    const int64_t *keys = input + 2;
    struct set different = {0};
    for (int i = 0; i < 200000; i++) {
        cr_assert((keys[i] - keys[0]) % 172933 == 0);
        set_add(&different, (uint64_t)keys[i]);
    }
    cr_assert(different.count > 85229 && different.count <= 172933); /* so there are that many buckets */
    set_free(&different);
}

Test(hacks, queries_insert_colliding_keys_and_then_look_them_up)
{
    g_autofree char *text =
        draw("q=int(1, 2e5)\nrepeat q { either { \"ADD\" int(0, 1e18) } or { \"HAS\" int(0, 1e18) } }",
             "hash-cpp", 100);
    assert_contains(text, "100\nADD 0\nADD 29\nADD 58\n");
    assert_contains(text, "\nHAS 0\nHAS 29\nHAS 58\n");
    cr_assert_null(strstr(strstr(text, "HAS"), "ADD"));
}

/* Returns the number of probes. Keys are positive, and 0 is a free slot. */
static int64_t dict_insert(int64_t *slots, uint64_t mask, int64_t key)
{
    uint64_t perturb = (uint64_t)key;
    uint64_t slot = perturb & mask;
    int64_t probes = 1;
    for (; slots[slot] != 0 && slots[slot] != key; probes++) {
        perturb >>= 5;
        slot = (slot * 5 + 1 + perturb) & mask;
    }
    slots[slot] = key;
    return probes;
}

Test(hacks, one_key_of_a_dict_has_a_long_probe_sequence_though_keys_are_at_most_n)
{
    enum { SLOTS = 131072 }; /* which CPython has for 43,691 to 87,381 keys */
    g_autofree int64_t *input = draw_numbers(TESTS("array(n, int(1, n))"), "hash-dict", 200000);
    const int64_t *keys = input + 2;
    g_autofree int64_t *slots = g_new0(int64_t, SLOTS);
    int chain = 0;
    for (; keys[chain] != keys[199999]; chain++)
        dict_insert(slots, SLOTS - 1, keys[chain]);
    cr_assert(chain > 43690 && chain < 87381);
    cr_assert_gt(dict_insert(slots, SLOTS - 1, keys[chain]), chain);
}

static int64_t quicksort_steps(int64_t *a, int low, int high, bool takes_median)
{
    if (low >= high)
        return 0;
    const int64_t middle = a[(low + high) / 2];
    const int64_t pivot = takes_median ? CLAMP(middle, MIN(a[low], a[high]), MAX(a[low], a[high])) : middle;
    int i = low;
    int j = high;
    while (i <= j) {
        while (a[i] < pivot)
            i++;
        while (a[j] > pivot)
            j--;
        if (i <= j) {
            const int64_t held = a[i];
            a[i++] = a[j];
            a[j--] = held;
        }
    }
    return high - low + quicksort_steps(a, low, j, takes_median) + quicksort_steps(a, i, high, takes_median);
}

Test(hacks, quicksort_takes_quadratic_time)
{
    enum { N = 2000 };
    static const char *const sources[] = {"n=int(1, 2e5)\narray(n, int(-1e9, 1e9))",
                                          "n=int(1, 2e5)\npermutation(n)",
                                          "n=int(1, 2e5)\nrepeat n { int(1, n) }"};
    static const char *const families[] = {"random", "organ-pipe", "middle-pivot", "median-of-three"};
    for (size_t s = 0; s < COUNT(sources); s++) {
        for (size_t f = 0; f < COUNT(families); f++) {
            g_autofree int64_t *input = draw_numbers(sources[s], families[f], N);
            const int64_t steps = quicksort_steps(input + 1, 0, N - 1, f == 3);
            cr_assert_eq(steps > N * N / 10, f > 0, "%s: %ld steps for %s", families[f], (long)steps,
                         sources[s]);
        }
    }
}

static uint64_t polynomial_hash(const char *word)
{
    uint64_t hash = 0;
    for (; *word; word++)
        hash = hash * 131 + (uint64_t)*word;
    return hash;
}

Test(hacks, two_different_words_have_one_hash_modulo_2_to_the_64)
{
    static const char *const sources[] = {
        "n=int(1, 1e5)\nstring(n, \"a-z\")\nstring(n, \"a-z\")",
        "n=int(1, 1e5)\nrepeat n { string(length=int(1, 1e6), \"01\") }\ntotal(length, 1e6)"};
    for (size_t i = 0; i < COUNT(sources); i++) {
        g_autofree char *text = draw(sources[i], "thue-morse", 3000);
        g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
        cr_assert_str_neq(lines[1], lines[2]);
        cr_assert_eq(polynomial_hash(lines[1]), polynomial_hash(lines[2]));
    }
}

Test(hacks, a_pattern_is_half_as_long_as_its_text_and_differs_at_its_end)
{
    g_autofree char *text =
        draw("string(int(1, 1e6), \"a-z\")\nstring(int(1, 1e6), \"a-z\")", "last-differs", 8);
    cr_assert_str_eq(text, "aaaaaaab\naaac\n");
}

enum { EDGES = 3000 };

/* How many edges a search from vertex 1 scans, where the input is n, m, and then u v w for each edge. The
 * search takes vertices in the order in which they were queued, or else the nearest entry first. */
static int64_t count_scans(const int64_t *input, bool is_undirected, bool takes_nearest)
{
    struct entry {
        int64_t vertex, distance;
    };
    int64_t distances[EDGES + 2];
    bool is_queued[EDGES + 2] = {false};
    int first_arc[EDGES + 2] = {0};
    int next_arc[2 * EDGES + 2];
    cr_assert(input[0] <= EDGES + 1 && input[1] == EDGES);
    for (int v = 0; v < EDGES + 2; v++)
        distances[v] = v == 1 ? 0 : INT64_MAX;
    /* Arc 2e runs along edge e, and arc 2e + 1 against it. Edges count from 1. */
    for (int arc = 2; arc < 2 * EDGES + 2; arc += is_undirected ? 1 : 2) {
        const int64_t from = input[arc / 2 * 3 - 1 + arc % 2];
        next_arc[arc] = first_arc[from];
        first_arc[from] = arc;
    }

    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(struct entry));
    g_array_append_vals(queue, &(struct entry){.vertex = 1}, 1);
    int64_t scans = 0;
    while (queue->len > 0) {
        const struct entry *entries = &g_array_index(queue, struct entry, 0);
        guint best = 0;
        for (guint i = 1; takes_nearest && i < queue->len; i++)
            if (entries[i].distance < entries[best].distance)
                best = i;
        const int64_t from = entries[best].vertex;
        g_array_remove_index(queue, best);
        is_queued[from] = false;
        for (int arc = first_arc[from]; arc; arc = next_arc[arc], scans++) {
            const int64_t *edge = input + arc / 2 * 3 - 1;
            const struct entry reached = {edge[1 - arc % 2], distances[from] + edge[2]};
            if (reached.distance >= distances[reached.vertex])
                continue;
            distances[reached.vertex] = reached.distance;
            if (takes_nearest || !is_queued[reached.vertex])
                g_array_append_val(queue, reached);
            is_queued[reached.vertex] = true;
        }
    }
    return scans;
}

Test(hacks, shortcuts_in_shortest_paths_scan_each_edge_many_times)
{
    static const struct {
        const char *edges;
        bool is_undirected;
    } cases[] = {
        {"graph(n, m, int(1, 1e9))", true},
        {"graph(n, m, int(0, 1e9), directed, connected)", false},
        {"repeat m { int(1, n) int(1, n) int(1, 1e9) }", true},
        {"repeat m { int(1, n) int(1, n) int(1, 1e9) }", false},
        {"repeat m { u=int(1, n) v=int(1, n) require(u < v) int(1, 1e9) }", true},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree char *source = g_strconcat("n=int(2, 2e5) m=int(1, 2e5)\n", cases[i].edges, NULL);
        g_autofree int64_t *grid = draw_numbers(source, "thin-grid", EDGES);
        g_autofree int64_t *hub = draw_numbers(source, "hub", EDGES);
        cr_assert_gt(count_scans(grid, cases[i].is_undirected, false), 15 * EDGES, "%s", source);
        cr_assert_gt(count_scans(hub, cases[i].is_undirected, true), EDGES * EDGES / 10, "%s", source);
    }
}

Test(hacks, two_vertices_of_a_clique_have_the_same_neighbours)
{
    enum { MOST = 60 };
    g_autofree int64_t *input = draw_numbers("n=int(1, 60) m=int(0, 200)\ngraph(n, m)", "cliques", 200);
    uint64_t reach[MOST + 1] = {0};
    const int64_t *edges = input + 2;
    for (int64_t i = 0; i < 2 * input[1]; i++)
        reach[edges[i]] |= UINT64_C(1) << edges[i] | UINT64_C(1) << edges[i ^ 1];
    cr_assert_geq(input[1], MOST / 2);
    for (int64_t i = 0; i < input[1]; i++)
        cr_assert_eq(reach[edges[2 * i]], reach[edges[2 * i + 1]]);
}

Test(hacks, a_total_is_split_evenly)
{
    static const struct {
        const char *family;
        int64_t tests, size;
    } cases[] = {{"many-tests", 10000, 20}, {"even-split", 100, 2000}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree int64_t *input = draw_numbers(TESTS("string(n, \"a\")"), cases[i].family, 200000);
        cr_assert_eq(input[0], cases[i].tests);
        for (int64_t test = 1; test <= input[0]; test++)
            cr_assert_eq(input[test], cases[i].size);
    }
}

Test(hacks, fit_the_ways_in_which_people_write_a_shape)
{
    static const struct {
        const char *source, *family;
        int64_t size;
        const char *input;
    } cases[] = {
        {"r=int(1, 99) c=int(1, 99)\ngrid(r, c, \"#.\", once(\"SE\"))", "serpentine", 5,
         "5 5\nS....\n####.\n.....\n.####\n....E\n"},
        {"n=int(1, 99)\nrepeat n { string(n, \".*\") }\nint(1, n) int(1, n) int(1, n) int(1, n)",
         "serpentine", 3, "3\n...\n**.\n...\n1 1 3 3\n"},
        {"n=int(1, 99)\nrepeat n { array(n, int(0, 1)) }", "serpentine-swapped", 3,
         "3\n1 1 1\n0 0 1\n1 1 1\n"},
        {"n=int(1, 99)\narray(n - 1 as i, int(1, i))", "broom", 8, "8\n1 2 3 4 4 4 4\n"},
        {"n=int(1, 99)\narray(n - 1 as i, int(0, i - 1))", "binary", 7, "7\n0 0 1 1 2 2\n"},
        {"n=int(1, 99) int(0, n - 1)\ntree(n, zero_based)", "chain", 3, "3 0\n0 1\n1 2\n"},
        {"n=int(1, 99) m=int(0, 99)\nrepeat m { int(1, n) int(1, n) }", "chain", 4, "4 3\n1 2\n2 3\n3 4\n"},
        {"int(1, 1e12)", "primes", 1000000000000, "999999999989\n"},
        {"t=int(1, 9)\nrepeat t { int(1, 1e9) }", "composites", 1, "1\n735134400\n"},
        {"n=int(1, 99)\nstring(n, \"a-z\")", "fibonacci", 8, "8\nabaababa\n"},
        {"n=int(50, 99)\nstring(n, \"a\")\nrepeat 2 { l=int(1, n) int(l, n) }", "long-ranges", 50,
         "50\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n1 50\n1 50\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        g_autofree char *text = draw(cases[i].source, cases[i].family, cases[i].size);
        cr_assert_str_eq(text, cases[i].input, "%s gives:\n%s", cases[i].source, text);
    }
}

#define POINTS "n=int(1, 1e5)\nrepeat n distinct { int(-1e9, 1e9) int(-1e9, 1e9) }"

static wide_int turn_at(const int64_t *input, int a, int b, int c)
{
    const int64_t *xy = input + 1;
    return plane_turn((struct point){xy[2 * a], xy[2 * a + 1]}, (struct point){xy[2 * b], xy[2 * b + 1]},
                      (struct point){xy[2 * c], xy[2 * c + 1]});
}

Test(hacks, points_are_in_line_or_nearly_or_convex)
{
    g_autofree int64_t *line = draw_numbers(POINTS, "in-line", 300);
    g_autofree int64_t *nearly = draw_numbers(POINTS, "nearly-parallel", 300);
    g_autofree int64_t *convex = draw_numbers(POINTS, "convex", 300);
    int off_line = 0;
    int nearly_off_line = 0;
    for (int i = 2; i < 300; i++) {
        off_line += turn_at(line, i - 2, i - 1, i) != 0;
        nearly_off_line += turn_at(nearly, i - 2, i - 1, i) != 0;
        cr_assert(ABS(turn_at(nearly, i - 2, i - 1, i)) < 600);
        cr_assert(turn_at(convex, i - 2, i - 1, i) > 0);
    }
    cr_assert(off_line <= 3 && nearly_off_line > 100);
}

/* Four points are on one circle if the determinant of their lifts onto a paraboloid is 0. */
Test(hacks, points_are_exactly_on_one_circle)
{
    g_autofree int64_t *input =
        draw_numbers("n=int(1, 999)\nrepeat n { int(0, 1e6) int(0, 1e6) }", "on-circle", 100);
    for (int last = 3; last < 100; last++) {
        wide_int determinant = 0;
        for (int i = 0; i < 3; i++) {
            const wide_int x = input[1 + 2 * i] - input[1 + 2 * last];
            const wide_int y = input[2 + 2 * i] - input[2 + 2 * last];
            determinant += (x * x + y * y) * turn_at(input, last, (i + 1) % 3, (i + 2) % 3);
        }
        cr_assert(determinant == 0 && turn_at(input, 0, 1, last) != 0, "point %d", last);
    }
}

Test(hacks, a_number_that_only_bounds_labels_follows_the_size)
{
    g_autofree int64_t *labels =
        draw_numbers("n=int(2, 2e5) m=int(0, 2e5)\nrepeat m { a=int(1, n - 1) int(a + 1, n) }", "random", 5);
    g_autofree int64_t *values =
        draw_numbers("n=int(1, 2e5) k=int(1, 1e9)\narray(n, int(1, k))", "maximum", 5);
    cr_assert(labels[0] == 5 && values[1] == 1000000000);
}
