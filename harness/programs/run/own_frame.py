"""For gdb: a crash stops deep in a library, so this goes up to the user's own line."""
import os

import gdb


def is_users(frame: gdb.Frame) -> bool:
    source = frame.find_sal().symtab
    return source is not None and not source.fullname().startswith("/usr/") and os.path.exists(source.fullname())


def go_to_own_frame(event: gdb.StopEvent) -> None:
    frame = gdb.newest_frame()
    if not isinstance(event, gdb.SignalEvent) or is_users(frame):
        return
    while frame is not None and not is_users(frame):
        frame = frame.older()
    if frame is not None:
        frame.select()
        gdb.execute("frame")


gdb.events.stop.connect(go_to_own_frame)
