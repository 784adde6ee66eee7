"""What starts and builds cost: cases a second on 5×5 boards with one job, and the wait for a first verdict.

The last table needs FOLDER, the path of a problem in a checkout of testcase.ac.
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from common import ROOT, gauntlet, heading, row

CPP, PYTHON = "examples/candy/right.cpp", "examples/candy/right.py"
COMPILE = ["g++", "-O2", "-std=gnu++2b"]

# The language, its tool, its solution, and how many plain starts to time.
RUNTIMES = (
    ("Java", "javac", "scripts/figures/starts/Main.java", 10),
    ("Node", "node", "scripts/figures/starts/main.js", 20),
    ("Rust", "rustc", "scripts/figures/starts/main.rs", 500),
)

LOOP = """
for ((i = 0; i < $1; i++)); do
    gauntlet gen candy --size 5 --seed $i > in
    ./right < in > expected
    "${@:2}" < in > output
    cmp -s expected output || exit
done
"""


def seconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def rate(arguments: str) -> float:
    result = gauntlet(arguments)["results"][0]
    if result["verdict"] != "AC":
        raise SystemExit(f"{result['verdict']} from gauntlet {arguments}")
    return float(result["cases"] / result["seconds"])


def warm_rate(source: str, duration: int) -> float:
    return rate(f"stress candy {source} --size 5 --jobs 1 --seconds {duration}")


def compare(name: str, theirs: Callable[[], float], ours: Callable[[], float], unit: str = "{:,.0f}") -> None:
    """Prints the median of each, and of their ratio, over three rounds."""
    rounds = [(theirs(), ours()) for _ in range(3)]
    medians = (unit.format(statistics.median(values)) for values in zip(*rounds))
    row(name, *medians, f"{statistics.median(b / a for a, b in rounds):.2f}×")


def against_a_shell_loop(scratch: Path) -> None:
    seconds([*COMPILE, "-o", "right", str(ROOT / CPP)], scratch)
    heading("Solution", "Shell loop", "gauntlet", "Ratio")
    for name, source, command, cases in (("C++", CPP, ["./right"], 300),
                                         ("Python", PYTHON, [sys.executable, str(ROOT / PYTHON)], 80)):
        loop = ["bash", "-c", LOOP, "loop", str(cases), *command]
        compare(name, lambda: cases / seconds(loop, scratch), lambda: warm_rate(source, 2))


def against_plain_starts(scratch: Path) -> None:
    """`gauntlet test` starts every case plainly."""
    heading("Solution", "Plain starts", "Warm starts", "Ratio")
    for name, tool, source, cases in RUNTIMES:
        if not shutil.which(tool):
            row(name, f"needs {tool}", "", "")
            continue
        boards = scratch / name
        seconds(f"gauntlet gen candy --size 5 --seed 1 --count {cases} --out {boards}".split(), scratch)
        compare(name, lambda: rate(f"test candy {source} {boards}"), lambda: warm_rate(source, 8))


def in_a_new_folder(scratch: Path, original: Path) -> None:
    testlib = next(path for parent in original.parents for path in parent.glob("third_party/testlib"))

    def new_folder() -> Path:
        """A copy in which no C++ source is one that the cache has seen."""
        folder = Path(shutil.copytree(original, Path(tempfile.mkdtemp(dir=scratch), original.name)))
        for source in folder.glob("*.cpp"):
            source.write_bytes(source.read_bytes() + f"\n// {folder}\n".encode())
        return folder

    def compile_each() -> float:
        folder = new_folder()
        helpers = [source for source in folder.glob("*.cpp") if not source.name.startswith(("correct", "rejected"))]
        sources = [min(folder.glob("correct*.cpp")), *helpers]
        return sum(seconds([*COMPILE, f"-I{testlib}", str(source)], folder) for source in sources)

    def first_verdict() -> float:
        folder = new_folder()
        solution = str(min(folder.glob("correct*.cpp")))
        options = ["--cases", "1", "--testlib", str(testlib)]
        return seconds(["gauntlet", "stress", str(folder), solution, *options], scratch)

    for _ in range(2):  # the second caches the headers
        first_verdict()
    heading(f"A new folder, {original.name}, against", "That", "First verdict", "Ratio")
    compare("Plain compiles, one by one", compile_each, first_verdict, "{:.2f} s")


def main(scratch: Path) -> None:
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    for table in (against_a_shell_loop, against_plain_starts):
        table(scratch)
        print()
    if "FOLDER" in os.environ:
        in_a_new_folder(scratch, Path(os.environ["FOLDER"]).resolve())
    else:
        print("Set FOLDER to a problem in a checkout of testcase.ac to time a new folder.")


with tempfile.TemporaryDirectory() as temporary:
    main(Path(temporary))
