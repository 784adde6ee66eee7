"""Generating and validating at n = 200,000 and at ten times that.

Instructions are counted too, since time also grows as the data outgrows the processor's caches.
"""
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from common import cost, heading, row

SIZES = (200_000, 2_000_000)


class Case(NamedTuple):
    name: str
    items: str  # what follows the line with n
    family: str = "random"
    validates: bool = False


CASES = (
    Case("array", "array(n, int(-1e9, 1e9))", validates=True),
    Case("tree", "tree(n)", validates=True),
    Case("parent array", "array(n - 1 as i, int(1, i))"),
    Case("condition", "repeat n { x=int(1, 1e9) y=int(1, 1e9) require((x + y) % 2 == 1) }"),
    Case("distinct points", "repeat n distinct { int(1, 1e9) int(1, 1e9) }"),
    Case("distinct points that fill their box", "repeat n distinct { int(1, 1000) int(1, n / 1000 + 1) }"),
    Case("permutation from 0", "permutation(n, zero_based)"),
    Case("grid with one S and one E", 'grid(n / 1000 + 1, 1000, ".#", once("SE"))'),
    Case("brackets", 'string(2 * n, "()", balanced)'),
    Case("total of a product", "repeat n { r=int(1, 99) c=int(1, 99) }\ntotal(r * c, 4e6)", "many-tests"),
    Case("falling array", "array(n, int(1, 1e9), descending)"),
    Case("neighbours that differ", "array(n, int(1, 3), adjacent_differ)"),
    Case("either as an element", 'array(n, either { "-1" } or { int(1, n) })'),
    Case("symmetric matrix", "repeat n / 10000 { matrix(100, 100, int(1, 9), symmetric) }"),
    Case("times of day", 'array(n, join(int(0, 23, width(2)), ":", int(0, 59, width(2))))'),
    Case("line of text", 'line(n, "a-z")'),
    Case("big integer", "bigint(1, 10^2000000)"),
    Case("colliding keys", "array(n, int(1, 1e9))", "hash-dict"),
    Case("thin grid", "graph(n / 2, n, int(1, 1e9))", "thin-grid"),
)


def instructions(arguments: str, folder: str) -> int:
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts"]
    done = subprocess.run([*counter, "gauntlet", *arguments.split()], cwd=folder, capture_output=True, check=True)
    return int(re.findall(rb"I +refs: +([\d,]+)", done.stderr)[0].replace(b",", b""))


def measure(label: str, command: str, output: str, folder: str) -> None:
    small, large = (min(cost(command.format(n=n), folder, output.format(n=n)) for _ in range(3)) for n in SIZES)
    few, many = (instructions(command.format(n=n), folder) for n in SIZES)
    row(label, *(f"{each.seconds * 1000:,.0f} ms, {each.megabytes:.0f} MB" for each in (small, large)),
        f"{large.seconds / small.seconds:.1f}×", f"{large.megabytes / small.megabytes:.1f}×", f"{many / few:.1f}×")


def main(folder: str) -> None:
    heading("Work", "n = 200,000", "n = 2,000,000", "Time", "Memory", "Instructions")
    for case in CASES:
        Path(folder, "format").write_text(f"n=int(1, {SIZES[-1]})\n{case.items}\n")
        measure(f"Generate: {case.name}", f"gen --format format --family {case.family} --seed 1 --size {{n}}", "{n}.in", folder)
        if case.validates:
            measure(f"Validate: {case.name}", "validate --format format {n}.in", "log", folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
