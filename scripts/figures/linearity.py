"""Generating and validating at n = 200,000 and at ten times that.

Instructions are counted too, since time also grows as the data outgrows the processor's caches.
"""
import re
import subprocess
import tempfile
from pathlib import Path

from common import cost, heading, row

FORMATS = {"array": "array(n, int(-1e9, 1e9))", "tree": "tree(n)"}
COMMANDS = {"Generate": ("gen --format format --seed 1 --size {n}", "{n}.in"), "Validate": ("validate --format format {n}.in", "log")}
SIZES = (200_000, 2_000_000)


def instructions(arguments: str, folder: str) -> int:
    done = subprocess.run(["valgrind", "--tool=lackey", "gauntlet", *arguments.split()], cwd=folder, capture_output=True, check=True)
    return int(re.findall(rb"guest instrs: +([\d,]+)", done.stderr)[0].replace(b",", b""))


def main(folder: str) -> None:
    heading("Work", "n = 200,000", "n = 2,000,000", "Time", "Memory", "Instructions")
    for shape, line in FORMATS.items():
        Path(folder, "format").write_text(f"n=int(1, 2000000)\n{line}\n")
        for work, (command, output) in COMMANDS.items():
            small, large = (min(cost(command.format(n=n), folder, output.format(n=n)) for _ in range(5)) for n in SIZES)
            few, many = (instructions(command.format(n=n), folder) for n in SIZES)
            row(f"{work}: {shape}", *(f"{each.seconds * 1000:,.0f} ms, {each.megabytes:.0f} MB" for each in (small, large)),
                f"{large.seconds / small.seconds:.1f}×", f"{large.megabytes / small.megabytes:.1f}×", f"{many / few:.1f}×")


with tempfile.TemporaryDirectory() as scratch:
    main(scratch)
