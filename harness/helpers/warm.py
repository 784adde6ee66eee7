"""Warm starts for Python: `warm.py SCRIPT ARGUMENT...` forks a started interpreter for each case.

The protocol is that of serve.h. `warm.py --check SCRIPT` only compiles the script.
"""

from __future__ import annotations

import atexit
import gc
import os
import struct
import sys
import time
from types import CodeType, ModuleType

SOCKET = 3
REQUEST = struct.Struct("32s40s")
REPLY = struct.Struct("iiqqq")

# Imported once, in the server, if the script names them. They run none of the user's code.
HARMLESS = frozenset(
    "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io itertools "
    "math operator queue random re statistics string threading typing".split()
)


def load(path: str) -> CodeType:
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def check(path: str) -> None:
    try:
        load(path)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


def preload(code: CodeType, folder: str) -> None:
    """Imports what the script will import, unless a file beside it might take a library's place."""
    siblings = {name.partition(".")[0] for name in os.listdir(folder)}
    if not siblings & HARMLESS:
        for name in sorted(HARMLESS.intersection(code.co_names)):
            __import__(name)


def has_strays() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> bytes:
    """Returns only in a child, with its request."""
    reply = REPLY.pack(0, 0, 0, 0, 0)
    while True:
        os.write(SOCKET, reply)
        request = os.read(SOCKET, REQUEST.size)
        if not request:
            os._exit(0)
        start = time.monotonic()
        child = os.fork()
        if child == 0:
            return request
        _, status, usage = os.wait4(child, 0)
        wall = int((time.monotonic() - start) * 1e9)
        cpu = int((usage.ru_utime + usage.ru_stime) * 1e6)
        reply = REPLY.pack(status, has_strays(), cpu, wall, usage.ru_maxrss)


def adopt(request: bytes) -> None:
    os.close(SOCKET)
    os.setpgid(0, 0)
    if request[0]:
        argument, size = (field.rstrip(b"\0").decode() for field in REQUEST.unpack(request))
        sys.argv[-1] = argument
        os.environ["GAUNTLET_SIZE"] = size.partition("=")[2]


def execute(code: CodeType, script: ModuleType) -> int:
    """Runs the script, and returns the exit code that the interpreter would."""
    try:
        exec(code, script.__dict__)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish(script: ModuleType, status: int) -> None:
    """Does the part of the interpreter's shutdown that a script can notice; all of it is slow."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    script.__dict__.clear()  # closes, and so flushes, files that the script left open
    gc.collect()
    flush()
    os._exit(status)


def main() -> None:
    del sys.argv[0]
    if sys.argv[0] == "--check":
        check(sys.argv[1])
        return
    path = sys.argv[0]
    code = load(path)
    folder = os.path.dirname(os.path.realpath(path))
    preload(code, folder)
    sys.path[0] = folder
    script = ModuleType("__main__")
    script.__dict__.update(__file__=path, __builtins__=__builtins__)
    sys.modules["gauntlet_warm"], sys.modules["__main__"] = sys.modules["__main__"], script
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # for the frames beneath the script
    if hasattr(gc, "freeze"):
        gc.freeze()  # so that a child's collections do not copy the server's pages
    adopt(serve())
    status = execute(code, script)
    if sys.implementation.name != "cpython":
        sys.exit(status)
    finish(script, status)


main()
