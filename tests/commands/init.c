#include "tests/support/shell.h"

SHELL_SUITE(init);

#define STATEMENTS "\"$ROOT\"/tests/statements"

Test(init, a_shown_layout_gives_one_folder_however_it_is_saved)
{
    expect(0, "gauntlet init p --from " STATEMENTS "/lamps.md");
    cr_assert_str_eq(get("p/input.format"),
                     "N=int(2, 2e5) M=int(0, min(N * (N - 1) / 2, 1e5)) Q=int(1, 1e5)\n"
                     "A=array(N, int(-1e9, 1e9), distinct)\n"
                     "string(N, \"ox\")  # S\n"
                     "graph(N, M, ordered)  # u v\n"
                     "repeat Q {\n"
                     "  either { \"1\" l=int(1, N) r=int(l, N) }\n"
                     "  or { \"2\" l=int(0, 2^30 - 1) }\n"
                     "}\n");
    cr_assert_str_eq(get("p/metadata.yaml"),
                     "title: \"C - Lamps on a Road\"\njudge: atcoder\ntimeLimitMs: 3000\n"
                     "memoryLimitMb: 1024\ntolerance: 1e-06\n");
    cr_assert_str_eq(get("p/sample-1.out"), "1.666667\n");
    expect(0, "gauntlet init html --from " STATEMENTS "/lamps.html && diff -r p html");
    expect(0, "gauntlet init text --from " STATEMENTS "/lamps.txt && diff -r p text");
    expect(0, "sed 's/$/\\r/' " STATEMENTS
              "/lamps.md | iconv -f UTF-8 -t UTF-16 | gauntlet init dos --from - && diff -r p dos");
    expect(0, "gauntlet gen p --size 5 --seed 1 | gauntlet validate p -");
}

Test(init, prose_gives_one_folder_however_it_is_saved)
{
    expect(0, "gauntlet init p --from " STATEMENTS "/orchard.html");
    cr_assert_str_eq(get("p/input.format"), "t=int(1, 10000)\n"
                                            "repeat t {\n"
                                            "  n=int(1, 2e5) k=int(1, n)\n"
                                            "  a=array(n, int(-1e9, 1e9))\n"
                                            "  string(n, \"a-z\")  # s\n"
                                            "  tree(n)  # u v\n"
                                            "}\n"
                                            "total(n, 2e5)\n");
    cr_assert_str_eq(get("p/metadata.yaml"), "title: \"B. Orchard\"\njudge: codeforces\ntimeLimitMs: 1500\n"
                                             "memoryLimitMb: 512\nignoreCase: true\n");
    expect(0, "for form in rendered.html old.html typed.txt; do gauntlet init $form --from " STATEMENTS
              "/orchard-$form && diff -r p $form || exit 1; done");
    expect(0, "echo 'todo(\"copying flattens powers; check the reading of 104 as 10^4, 109 as 10^9\")' >> "
              "p/input.format");
    expect(0, "for form in flat.txt doubled.txt; do gauntlet init $form --from " STATEMENTS
              "/orchard-$form && diff -r p $form || exit 1; done");
}

Test(init, nobody_is_blamed_while_a_todo_or_a_checker_is_wanting)
{
    const struct run run = expect(0, "gauntlet init p --from " STATEMENTS "/ferry.html --json");
    assert_field(run, "todos.0", "No trip passes an island");
    put("mine.py", "print(1)\n");
    assert_contains(expect(2, "gauntlet test p mine.py").err, "checker");
    expect(0, "sed -i /isSpecialJudge/d p/metadata.yaml");
    assert_contains(expect(2, "gauntlet stress p mine.py --oracle mine.py").err, "No trip passes an island");
}

Test(init, a_conversation_is_no_sample)
{
    put("guess.md",
        "This is an interactive problem.\n\n## Example\n\n```input\n5\n```\n```output\n? 1\n```\n");
    assert_contains(expect(0, "gauntlet init p --from guess.md").out, "interactor");
    expect(0, "test \"$(ls p)\" = metadata.yaml");
}

Test(init, a_draft_that_cannot_be_drawn_has_a_todo)
{
    put("rare.md", "## Input\nThe first line contains three integers $a$, $b$ and $c$ "
                   "($5000 \\le a, b, c \\le 10^6$, $a^3 + b^3 = c^3 + 1$).\n"
                   "## Output\n```input\n90000 9001 90030\n```\n```output\n1\n```\n");
    assert_contains(expect(0, "gauntlet init p --from rare.md").out, "no input could be drawn");
}

Test(init, samples_alone_give_a_structure)
{
    expect(0, "mkdir -p p/test");
    put("p/1.in", "3\r\n4 5 6\r\n");
    put("p/test/sample-2.in", "1\n7\n");
    assert_contains(field(expect(0, "gauntlet init p --json"), "todos.0"), "guessed");
    assert_contains(get("p/input.format"), "array(n, ");
    expect(0, "test \"$(ls p | xargs)\" = '1.in input.format test'");
}

Test(init, a_received_folder_gets_only_the_format)
{
    expect(0, "gauntlet init p --from " STATEMENTS "/lamps.md && mv p/input.format first");
    put("p/metadata.yaml", "title: mine\n");
    assert_contains(expect(0, "gauntlet init p --from " STATEMENTS "/lamps.md").err, "tolerance: 1e-06");
    expect(0, "cmp first p/input.format && grep -qx 'title: mine' p/metadata.yaml");
}

Test(init, a_file_in_the_way_stops_all_writing)
{
    expect(0, "mkdir p");
    put("p/sample-1.out", "mine\n");
    assert_contains(expect(2, "gauntlet init p --from " STATEMENTS "/lamps.md").err,
                    "p/sample-1.out is there already");
    expect(0, "test \"$(ls p)\" = sample-1.out && grep -qx mine p/sample-1.out");
}

Test(init, what_is_no_statement_is_refused_by_name)
{
    put("a.pdf", "%PDF-1.4\n");
    put("a.txt", "Dear diary\n");
    put("b.txt", "Sample Input 1\tSample Output 1\n1 2\n3\n");
    assert_contains(expect(2, "gauntlet init p --from a.pdf").err, "is a PDF");
    assert_contains(expect(2, "gauntlet init p --from a.txt").err, "found no samples");
    assert_contains(expect(2, "gauntlet init p --from b.txt").err,
                    "cannot tell the samples' inputs from their answers");
    assert_contains(expect(2, "gauntlet init p --from absent.md").err, "absent.md");
    expect(1, "test -e p");
}
