"""Drives a command through a terminal.   Usage: terminal.py COMMAND STEP...

A step is `see:TEXT`, `type:TEXT` or `do:SHELL`. It prints all that was shown, and ends as the command did.
"""
import os
import pty
import select
import signal
import subprocess
import sys

PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, command: str) -> None:
        self.process, self.screen = pty.fork()
        if self.process == 0:
            os.execlpe("sh", "sh", "-c", f"exec {command}", {**os.environ, "TERM": "xterm"})
        self.unseen = b""

    def read(self) -> bool:
        if not select.select([self.screen], [], [], PATIENCE_SECONDS)[0]:
            os.kill(self.process, signal.SIGKILL)
            return False
        try:
            more = os.read(self.screen, 65536)
        except OSError:
            return False
        sys.stdout.buffer.write(more)
        self.unseen += more
        return bool(more)

    def see(self, text: str) -> None:
        while text.encode() not in self.unseen:
            if not self.read():
                print(f"never saw: {text}", file=sys.stderr)
                sys.exit(99)
        self.unseen = self.unseen.partition(text.encode())[2]


def main() -> None:
    terminal = Terminal(sys.argv[1])
    for step in sys.argv[2:]:
        kind, _, text = step.partition(":")
        if kind == "see":
            terminal.see(text)
        elif kind == "type":
            os.write(terminal.screen, text.encode().decode("unicode_escape").encode())
        else:
            subprocess.run(text, shell=True, check=True)
    while terminal.read():
        pass
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(terminal.process, 0)[1]))


main()
