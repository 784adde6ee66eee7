"""Time and memory of generating and validating, at n = 200,000 and at ten times that."""
import tempfile
from pathlib import Path

from common import cost, heading, row

FORMATS = {"array": "array(n, int(-1e9, 1e9))", "tree": "tree(n)"}
SIZES = (200_000, 2_000_000)


def main(folder: str) -> None:
    heading("Work", "n = 200,000", "n = 2,000,000", "Time", "Memory")
    for shape, line in FORMATS.items():
        Path(folder, "format").write_text(f"n=int(1, 2000000)\n{line}\n")
        generated = [min(cost(f"gen --format format --seed 1 --size {n}", folder, f"{n}.in") for _ in range(5)) for n in SIZES]
        validated = [min(cost(f"validate --format format {n}.in", folder) for _ in range(5)) for n in SIZES]
        for work, (small, large) in (("Generate", generated), ("Validate", validated)):
            row(f"{work}: {shape}", *(f"{each.seconds * 1000:.0f} ms, {each.megabytes:.0f} MB" for each in (small, large)),
                f"{large.seconds / small.seconds:.1f}×", f"{large.megabytes / small.megabytes:.1f}×")


with tempfile.TemporaryDirectory() as scratch:
    main(scratch)
