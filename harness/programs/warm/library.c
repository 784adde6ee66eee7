/* The fork server as a shared library, for server.py. A loop in Python would write to some sixty pages
 * between two forks, and each of them would be a page fault. */
#include "harness/programs/warm/serve.h"

void serve_from_library(struct serve_request *request);

void serve_from_library(struct serve_request *request)
{
    serve_requests(request);
}
