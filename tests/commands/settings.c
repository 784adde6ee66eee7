/* Settings and files that cannot be followed are refused, as a verdict without them might be false. */
#include "tests/support/shell.h"

SHELL_SUITE(settings);

static void make_problem(void)
{
    expect(0, "mkdir p; echo 1 > p/1.in");
    put_script("p/oracle.sh", "cat");
    put_script("same.sh", "cat");
}

Test(settings, a_key_or_value_that_is_not_understood_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"title: x\ntimelimitms: 100\n",
         "metadata.yaml:2: the key \"timelimitms\" is unknown; did you mean \"timeLimitMs\"?"},
        {"title: x\ntimeLimitMs:100\n", "a space after the colon"},
        {"timeLimitMs: 2\n", "for 2 s, write 2000"},
        {"judge: cf\n", "metadata.yaml:1: no judge \"cf\""},
        {"judge: [boj]\n", "judge must be one word"},
        {"judge: boj\njudge: kattis\n", "metadata.yaml:2: judge is given twice"},
        {"ignoreCase: ture\n", "true or false"},
        {"tolerance: 6\n", "a tolerance of 6"},
        {"oracleMaxSize: few\n", "oracleMaxSize must be a number"},
        {"title: x\n---\njudge: boj\n", "metadata.yaml:3: a second document"},
    };
    make_problem();
    for (size_t i = 0; i < COUNT(cases); i++) {
        put("p/metadata.yaml", cases[i][0]);
        assert_contains(expect(2, "gauntlet test p same.sh").err, cases[i][1]);
    }
    put("p/metadata.yaml", "---\njudge: BOJ\nignoreCase: No\n...\n");
    expect(0, "gauntlet test p same.sh");
    assert_contains(expect(2, "mv p/metadata.y{a,}ml; gauntlet test p same.sh").err, "rename it");
}

static void put_nested(size_t depth)
{
    g_autofree char *opening = g_strnfill(depth, '[');
    g_autofree char *closing = g_strnfill(depth, ']');
    g_autofree char *text = g_strconcat("authors: ", opening, closing, "\n", NULL);
    put("p/metadata.yaml", text);
}

Test(settings, nesting_and_aliases_have_their_limits)
{
    make_problem();
    put_nested(31);
    expect(0, "gauntlet list p");
    put_nested(32);
    assert_contains(expect(2, "gauntlet list p").err, "more than 32 deep");
    put_nested(200000);
    assert_contains(expect(2, "gauntlet list p").err, "more than 32 deep");
    expect(0, "(echo authors:; seq -f '- &a%%.0f x' 200) > p/metadata.yaml; gauntlet list p");
    assert_contains(expect(2, "echo '- *a1' >> p/metadata.yaml; gauntlet list p").err,
                    "more than 200 anchors");
}

Test(settings, a_program_that_would_not_be_used_is_refused)
{
    static const char *const cases[][2] = {
        {"interactor.pas", "interactor.pas"},
        {"oracle.py", "choose with --oracle"},
        {"checker.pas", "checker.pas"},
        {"Validator.rb", "Validator.rb"},
    };
    make_problem();
    expect(0, "touch p/{interactor.md,checker.h,validator.txt}; gauntlet test p same.sh");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_contains(expect(2, "touch p/%s; gauntlet test p same.sh", cases[i][0]).err, cases[i][1]);
        expect(0, "rm p/%s", cases[i][0]);
    }
    expect(0, "touch p/oracle.py; gauntlet test p same.sh --oracle p/oracle.sh");
}

Test(settings, a_folder_of_another_tool_is_refused_by_name)
{
    expect(0, "mkdir -p a/tests b/testdata; touch a/problem.xml; echo 'title: x' > b/problem.yaml");
    assert_contains(expect(2, "gauntlet list a").err, "a Polygon package");
    assert_contains(expect(2, "gauntlet list b").err, "no Kattis package");
}
