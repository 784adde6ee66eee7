/* Constants are found in sources, and inputs are aimed at them. */
#include "generators/shapes/constants.h"
#include "tests/support/shell.h"

UNIT_SUITE(constants);

Test(constants, are_worked_out_as_each_language_spells_them)
{
    static const char *const cases[][2] = {
        {"const int MOD = (int)1e9 + 7, N = 2e5+5;", "200000 200005 1000000000 1000000007 "},
        {"M = 2 * 10**5 # x86, utf8\nP = (1 << 61) - 1", "200000 2305843009213693951 2305843009213693952 "},
        {"1'000'000LL 998_244_353u64 0x3f3f3f3f 2.5e3 for i in 0..77",
         "77 2500 1000000 998244353 1061109567 "},
        {"int64_t a1 = 0, b = 1e-9, c = 1e99, d = 99999999999999999999999, e = 9**99, f = 5, g = 5;", "5 "},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct constants constants = {0};
        g_autoptr(GString) found = g_string_new(NULL);
        constants_scan(&constants, cases[i][0]);
        for (size_t j = 0; j < constants.count; j++)
            g_string_append_printf(found, "%lld ", (long long)constants.items[j]);
        cr_assert_str_eq(found->str, cases[i][1], "%s gives %s", cases[i][0], found->str);
    }
}

Test(constants, include_each_quoted_phrase_once)
{
    struct constants constants = {0};
    constants_scan(&constants,
                   "if s == 'pea soup' or c == 'x': puts(\"YES\"), printf(\"%d\", 'pea soup') \"open");
    cr_assert_eq(constants.phrase_count, 2);
    cr_assert_str_eq(constants.phrases[0], "pea soup");
    cr_assert_str_eq(constants.phrases[1], "YES");
}

static uint64_t hash_of(const int64_t *letters, size_t length, uint64_t base, wide_uint modulus)
{
    wide_uint sum = 0;
    for (size_t i = 0; i < length; i++)
        sum = (sum * base + (uint64_t)('a' + letters[i])) % modulus;
    return (uint64_t)sum;
}

Test(constants, give_words_that_collide_whether_short_or_long)
{
    static const struct {
        struct constants constants;
        size_t length;
    } cases[] = {{{.items = {257, 1000000007}, .count = 2}, 8},
                 {{.items = {131, 998244353}, .count = 2}, 1000},
                 {{.items = {911382, ((int64_t)1 << 61) - 1}, .count = 2}, 5000}};
    const struct alphabet alphabet = {"abcdefghijklmnopqrstuvwxyz", 26, 0};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const size_t length = cases[i].length;
        const uint64_t base = (uint64_t)cases[i].constants.items[0];
        const uint64_t modulus = (uint64_t)cases[i].constants.items[1];
        g_autofree int64_t *a = g_new(int64_t, length);
        g_autofree int64_t *b = g_new(int64_t, length);
        int hits = 0;
        for (uint64_t seed = 0; seed < 12; seed++) {
            struct collision collision;
            collision_find(&collision, &cases[i].constants, alphabet, length, &(struct rng){seed});
            hits += collision_fill(&collision, a, length, 0) && collision_fill(&collision, b, length, 1) &&
                    memcmp(a, b, length * sizeof *a) != 0 &&
                    hash_of(a, length, base, modulus) == hash_of(b, length, base, modulus);
        }
        cr_assert_geq(hits, 3, "%d of 12 collide at the length %zu", hits, length);
    }
}

Test(constants, become_counts_with_their_neighbours_and_multiples)
{
    const struct constants constants = {.items = {512}, .count = 1};
    bool is_seen[2001] = {false};
    struct rng rng = {1};
    for (uint64_t i = 0; i < 200; i++) {
        int64_t count;
        cr_assert(constants_draw_count(&constants, i, (struct range){1, 2000}, false, &count, &rng));
        cr_assert_leq((count + 1) % 512, 2);
        is_seen[count] = true;
    }
    cr_assert(is_seen[511] && is_seen[512] && is_seen[513] && is_seen[1024]);
}
