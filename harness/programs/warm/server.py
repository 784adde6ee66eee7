"""Warm starts for Python: `server.py LIBRARY SCRIPT ARGUMENT...` forks a started interpreter for each case.

The protocol is that of protocol.h, and LIBRARY is made from library.c.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import struct
import sys
import time
from types import CodeType, ModuleType

# The functions below get a copy of the built-ins, since a script may replace `set` or `open` for itself.
globals()["__builtins__"] = dict(vars(builtins))

SOCKET = 3
REQUEST = struct.Struct("32s40s")
REPLY = struct.Struct("iiqqq")
FLUSH_FAILED = 120  # the interpreter's exit code if standard output cannot be flushed

# Imported once, in the server, if the script names them. They run none of the user's code.
PRELOADED = frozenset(
    "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io itertools "
    "math operator queue random re statistics string threading typing".split()
)


def load(path: str) -> CodeType:
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    return code


def list_modules(folder: str) -> set[str]:
    """Nothing can be imported from a folder that cannot be listed."""
    try:
        return {name.partition(".")[0] for name in os.listdir(folder)}
    except OSError:
        return set()


def list_names(code: CodeType) -> set[str]:
    inner = (list_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def preload(code: CodeType, folder: str) -> None:
    """Imports what the script may import, unless a file beside it might take a library's place.

    Importing one library can add a member to another, as `typing` adds `collections.abc`. A script that names
    such a member might work only here, so the server ends, and the script is started plainly.
    """
    if list_modules(folder) & PRELOADED:
        return
    before = set(sys.modules)
    for name in sorted(PRELOADED.intersection(code.co_names)):
        __import__(name)
    added = {name.partition(".")[2] for name in set(sys.modules) - before}
    if added & list_names(code):
        sys.exit(1)


def has_orphans() -> bool:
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
        reply = REPLY.pack(status, has_orphans(), cpu, wall, usage.ru_maxrss)


def serve_from_library(path: str) -> bytes:
    """As serve(), at a fraction of the cost. This fork goes unnoticed by Python, so it calls no handlers."""
    if os.listdir("/proc/self/task") != [str(os.getpid())]:
        return serve()
    before = set(sys.modules)
    try:
        import ctypes

        serve_in_c = ctypes.PyDLL(path).serve_from_library
    except (ImportError, OSError):
        return serve()
    for name in set(sys.modules) - before:  # the script is to find only what it would find anyway
        if name.startswith("ctypes"):
            del sys.modules[name]
    request = ctypes.create_string_buffer(REQUEST.size)
    gc.freeze()
    serve_in_c(request)
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return request.raw


def enter_case(request: bytes) -> None:
    os.close(SOCKET)
    os.setpgid(0, 0)
    if request[0]:
        argument, size = (field.rstrip(b"\0").decode() for field in REQUEST.unpack(request))
        sys.argv[-1] = argument
        os.environ["GAUNTLET_SIZE"] = size.partition("=")[2]


def execute(code: CodeType) -> int:
    """Runs the script as __main__, and returns the exit code that the interpreter would."""
    script = ModuleType("__main__")
    script.__dict__.update(__file__=code.co_filename, __builtins__=builtins, __cached__=None)
    sys.modules["__main__"] = script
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


def flush(name: str) -> bool:
    """Flushes sys.stdout or sys.stderr, whatever the script has made of it. False if that fails."""
    stream = getattr(sys, name, None)
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except Exception:
        return False
    return True


def has_pending_finalisers() -> bool:
    """Whether an object that was made after the fork still waits for its __del__, as open files do."""
    return any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def shut_down(status: int) -> None:
    """Takes the steps of CPython's shutdown that a script can notice, in CPython's order.

    Its other steps, which take every module apart, cost more than a small case does.
    """
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not all([flush("stdout"), flush("stderr")]):
        status = FLUSH_FAILED
    if not has_pending_finalisers() and "ctypes" not in sys.modules and sys.stdout is sys.__stdout__:
        os._exit(status)
    gc.collect()
    for name in ("path", "argv", "meta_path"):
        setattr(sys, name, None)
    for name in ("stdin", "stdout", "stderr"):
        setattr(sys, name, getattr(sys, f"__{name}__", None))
    sys.modules.pop("__main__", None)
    gc.collect()
    if has_pending_finalisers() or "ctypes" in sys.modules:  # ctypes may have output in C's buffers
        sys.exit(status)
    flush("stdout")
    flush("stderr")
    os._exit(status)


def main() -> None:
    library = sys.argv[1]
    del sys.argv[:2]
    for name in ("random", "threading"):  # each costs every case, and `site` may have imported them for nothing
        sys.modules.pop(name, None)
    code = load(sys.argv[0])
    folder = os.path.dirname(os.path.realpath(sys.argv[0]))
    preload(code, folder)
    sys.path[0] = folder
    sys.modules["gauntlet_server"] = sys.modules["__main__"]
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # for the frames beneath the script
    is_cpython = sys.implementation.name == "cpython"
    if is_cpython:
        has_pending_finalisers()  # which fills caches that each child would fill again
        gc.freeze()  # so that a child's collections neither see nor copy the server's objects
    enter_case(serve_from_library(library) if is_cpython else serve())
    status = execute(code)
    if is_cpython:
        shut_down(status)
    sys.exit(status)


main()
