"""Cases a second on 5×5 boards with one job: gauntlet, beside the shell loop that people write."""
import statistics
import subprocess
import sys
import tempfile
import time

from common import ROOT, gauntlet, heading, row

LOOP = """
for ((i = 0; i < $1; i++)); do
    gauntlet gen candy --size 5 --seed $i > in
    ./right < in > expected
    "${@:2}" < in > output
    cmp -s expected output || exit
done
"""


def shell_rate(command: list[str], cases: int, folder: str) -> float:
    start = time.perf_counter()
    subprocess.run(["bash", "-c", LOOP, "loop", str(cases), *command], cwd=folder, check=True)
    return cases / (time.perf_counter() - start)


def gauntlet_rate(source: str) -> float:
    result = gauntlet(f"stress candy {source} --size 5 --jobs 1 --seconds 2")["results"][0]
    return result["cases"] / result["seconds"]


def main(folder: str) -> None:
    cpp, python = "examples/candy/right.cpp", "examples/candy/right.py"
    subprocess.run(["g++", "-O2", "-o", "right", ROOT / cpp], cwd=folder, check=True)
    heading("Solution", "Shell loop", "gauntlet", "Ratio")
    for name, source, command, cases in (("C++", cpp, ["./right"], 300), ("Python", python, [sys.executable, str(ROOT / python)], 80)):
        turns = [(shell_rate(command, cases, folder), gauntlet_rate(source)) for _ in range(5)]
        shell, ours = (statistics.median(rates) for rates in zip(*turns))
        row(name, f"{shell:,.0f}", f"{ours:,.0f}", f"{statistics.median(b / a for a, b in turns):.1f}×")


with tempfile.TemporaryDirectory() as scratch:
    main(scratch)
