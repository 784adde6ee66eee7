"""The wait from a save to the verdict on a sample, against a plain compile of the same source."""
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from common import ROOT, heading, row

ROUNDS = int(os.environ.get("ROUNDS", "7"))
BITS = "#include <bits/stdc++.h>\n"
PROGRAM = (ROOT / "examples/candy/right.cpp").read_text()
COMPILE = ["g++", "-O2", "-std=gnu++2b", "main.cpp"]
TEST = ["gauntlet", "test", "main.cpp"]

BEGINNINGS = {
    "`bits/stdc++.h`": BITS,
    "`#pragma GCC optimize`, then that": f'#pragma GCC optimize("O3,unroll-loops")\n{BITS}',
    "`#define`s, then that": f"#define _USE_MATH_DEFINES\n#ifndef LOCAL\n#define NDEBUG\n#endif\n{BITS}",
}


def edit_and_run(folder: Path, beginning: str, command: list[str]) -> float:
    (folder / "main.cpp").write_text(f"{beginning}{PROGRAM}// {time.time_ns()}\n")
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def compare(name: str, folder: Path, beginning: str, empties_cache: bool) -> None:
    """Prints the median of each, and of their ratio."""
    rounds: list[tuple[float, float]] = []
    for _ in range(ROUNDS):
        if empties_cache:
            os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=folder)
        rounds.append((edit_and_run(folder, beginning, COMPILE), edit_and_run(folder, beginning, TEST)))
    medians = (f"{statistics.median(values):.2f} s" for values in zip(*rounds))
    row(name, *medians, f"{statistics.median(ours / plain for plain, ours in rounds):.2f}×")


def main(folder: Path) -> None:
    os.environ["XDG_CONFIG_HOME"] = str(folder)
    for sample in (ROOT / "problems/candy").glob("sample-1.*"):
        (folder / sample.name).write_bytes(sample.read_bytes())
    heading("The source begins with", "Plain compile", "Save to verdict", "Ratio")
    compare("`bits/stdc++.h`, and the cache is empty", folder, BITS, empties_cache=True)
    for name, beginning in BEGINNINGS.items():
        for _ in range(2):  # the second build precompiles
            edit_and_run(folder, beginning, TEST)
        compare(name, folder, beginning, empties_cache=False)


with tempfile.TemporaryDirectory() as temporary:
    main(Path(temporary))
