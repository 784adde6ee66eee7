/* listen, with real requests to a port of the test's own. */
#include "tests/support/shell.h"

#include "harness/base/linux/process.h"
#include "harness/base/path.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

SHELL_SUITE(listen);

#define JSON_HERE "Host: localhost\r\nContent-Type: application/json\r\n"
#define TESTS "\"tests\": [{\"input\": \"2\\r\\n1 2\\r\\n\", \"output\": \"3\\n\"}]"

static struct sockaddr_in address;
static pid_t server;

static void choose_port(void)
{
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    cr_assert(bind(probe, (struct sockaddr *)&address, size) == 0 &&
              getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
}

/* Nothing is sent until the server has said that the port is its own. */
static void start(const char *options)
{
    choose_port();
    g_autofree char *command =
        g_strdup_printf("exec gauntlet listen %s --port %u > log 2>&1", options, ntohs(address.sin_port));
    put("log", "");
    server = process_fork_bound();
    if (server == 0) {
        execlp("sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    while (!strstr(get("log"), "listening on port")) {
        cr_assert_eq(waitpid(server, NULL, WNOHANG), 0, "%s", get("log"));
        g_usleep(10000);
    }
}

static void stop(void)
{
    kill(server, SIGINT);
    cr_assert_eq(WEXITSTATUS(process_reap(server)), 130, "%s", get("log"));
}

/* Returns the status. */
static long send_raw(const char *request)
{
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    char reply[256] = "";
    cr_assert(connect(client, (struct sockaddr *)&address, sizeof address) == 0 &&
              write(client, request, strlen(request)) > 0 && read(client, reply, sizeof reply - 1) > 0);
    close(client);
    return strtol(reply + strlen("HTTP/1.1"), NULL, 10);
}

static long post(const char *headers, const char *body)
{
    g_autofree char *request =
        g_strdup_printf("POST / HTTP/1.1\r\n%sContent-Length: %zu\r\n\r\n%s", headers, strlen(body), body);
    return send_raw(request);
}

static void post_problem(const char *group, const char *name, const char *more)
{
    g_autofree char *body = g_strdup_printf("{\"group\": \"%s\", \"name\": \"%s\", %s}", group, name, more);
    cr_assert_eq(post(JSON_HERE "Origin: moz-extension://1\r\n", body), 200, "%s", get("log"));
}

Test(listen, each_problem_of_a_contest_gets_a_folder_that_works)
{
    put_script("mine.sh", "read n; read a b; echo $((a + b))");
    start("--template mine.sh");
    post_problem("AtCoder - Cup 1", "A - Sum",
                 "\"url\": \"https://atcoder.jp/a\", \"timeLimit\": 3000, \"memoryLimit\": 64, " TESTS);
    post_problem("AtCoder - Cup 1", "B - Hay",
                 "\"output\": {\"type\": \"file\", \"fileName\": \"h'ay.out\"}, " TESTS);
    post_problem("AtCoder - Cup 1", "C - Guess", "\"interactive\": true, " TESTS);
    stop();
    const struct run run =
        expect(0, "cd cup-1/a-sum; cmp main.sh ../../mine.sh && grep -q 'judge: atcoder' "
                  "metadata.yaml && test -s input.format && gauntlet test ../../mine.sh --json");
    assert_field(run, "results.0.verdict", "AC");
    cr_assert_eq(number(run, "results.0.time_limit"), 3);
    cr_assert_eq(number(run, "results.0.memory_limit"), 64 << 20);
    assert_contains(expect(1, "gauntlet test cup-1/b-hay mine.sh").out, "the file h'ay.out");
    cr_assert_not(path_exists("cup-1/c-guess/sample-1.in"));
}

Test(listen, names_are_safe_and_nothing_is_replaced)
{
    start("in --no-draft");
    post_problem("../..", "../-$(touch x)\\n\\u001b/사탕", "\"url\": \"a:'\\n1\", " TESTS);
    put("in/problems/touch-x-사탕/sample-1.out", "edited");
    post_problem("../..", "../-$(touch x)\\n\\u001b/사탕", "\"url\": \"a:'\\n1\", " TESTS);
    post_problem("", "touch x 사탕", "\"url\": \"another\", " TESTS);
    stop();
    cr_assert_str_eq(expect(0, "ls in/*").out, "touch-x-사탕\ntouch-x-사탕-2\n");
    cr_assert_str_eq(get("in/problems/touch-x-사탕/sample-1.out"), "edited");
    expect(0, "gauntlet list in/problems/touch-x-사탕 && test ! -e in/problems/touch-x-사탕/input.format");
}

Test(listen, what_is_not_a_problem_from_this_machine_is_refused)
{
    static const char problem[] = "{" TESTS "}";
    start("in");
    cr_assert_eq(post(JSON_HERE "Origin: https://page.invalid\r\n", problem), 403);
    cr_assert_eq(post(JSON_HERE "Origin: null\r\n", problem), 403);
    cr_assert_eq(post("Host: page.invalid\r\nContent-Type: application/json\r\n", problem), 403);
    cr_assert_eq(post("Host: localhost\r\nContent-Type: text/plain\r\n", problem), 415);
    cr_assert_eq(send_raw("OPTIONS / HTTP/1.1\r\n" JSON_HERE "\r\n"), 501);
    cr_assert_eq(send_raw("POST / HTTP/1.1\r\n" JSON_HERE "Content-Length: 16777217\r\n\r\n"), 413);
    cr_assert_eq(send_raw("POST / HTTP/1.1\r\n" JSON_HERE "Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n"),
                 411);
    cr_assert_eq(post(JSON_HERE, "{\"tests\": ["), 400);
    cr_assert_eq(post(JSON_HERE, "{\"tests\": [1]}"), 400);
    cr_assert_eq(post(JSON_HERE, "{\"input\": {\"type\": \"file\", \"fileName\": \"../a\"}, " TESTS "}"),
                 400);
    cr_assert_str_empty(expect(0, "ls in").out);
    expect(0, "grep -q ' 0100007F:%04X 00000000:0000 0A' /proc/net/tcp", ntohs(address.sin_port));
    assert_contains(expect(2, "gauntlet listen --port %u", ntohs(address.sin_port)).err, "in use");
    cr_assert_eq(post(JSON_HERE, problem), 200);
    stop();
}
