"""Interactive problems in C++: a round trip against bare pipes, and cases a second against a shell loop."""
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from common import ROOT, gauntlet, heading, row

ROUNDS = 5
TRIPS = 50_000
LOOP_CASES = 200
FOLDER = ROOT / "scripts/figures/interactive"

LOOP = """
rm -f up down; mkfifo up down
for ((i = 0; i < $1; i++)); do
    gauntlet gen --format "$2" --seed $i > in
    ./echo > up < down &
    ./interactor in tout < up > down && wait $! || exit
done
"""


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def on_bare_pipes(scratch: Path) -> None:
    interactor = subprocess.Popen(["./interactor", "in", "tout"], cwd=scratch, stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE)
    with interactor:
        subprocess.run(["./echo"], cwd=scratch, stdin=interactor.stdout, stdout=interactor.stdin, check=True)
    if interactor.returncode != 0:
        raise SystemExit("the interactor rejects echo.cpp")


def passed(arguments: str) -> dict[str, float]:
    result = gauntlet(arguments)["results"][0]
    if result["verdict"] != "AC":
        raise SystemExit(f"{result['verdict']} from gauntlet {arguments}")
    return {key: result[key] for key in ("cases", "seconds")}


def microseconds_a_trip(scratch: Path, converse: Callable[[], object]) -> float:
    """A conversation of no trips is taken off, so that starting counts for neither."""
    def with_trips(trips: int) -> float:
        (scratch / "in").write_text(f"{trips} 1\n")
        return seconds(converse)

    return (with_trips(TRIPS) - with_trips(0)) / TRIPS * 1e6


def loop_rate(scratch: Path) -> float:
    loop = ["bash", "-c", LOOP, "loop", str(LOOP_CASES), f"{FOLDER}/input.format"]
    return LOOP_CASES / seconds(lambda: subprocess.run(loop, cwd=scratch, check=True, capture_output=True))


def search_rate() -> float:
    result = passed(f"stress {FOLDER} {FOLDER}/echo.cpp --jobs 1 --seconds 2")
    return result["cases"] / result["seconds"]


def compare(name: str, theirs: Callable[[], float], ours: Callable[[], float], unit: str) -> None:
    ours()  # fills the cache
    rounds = [(theirs(), ours()) for _ in range(ROUNDS)]
    medians = (unit.format(statistics.median(values)) for values in zip(*rounds))
    row(name, *medians, f"{statistics.median(b / a for a, b in rounds):.2f}×")


def main(scratch: Path) -> None:
    for name in ("interactor", "echo"):
        subprocess.run(["g++", "-O2", "-o", scratch / name, FOLDER / f"{name}.cpp"], check=True)
    test = f"test {scratch} --interactor {FOLDER}/interactor.cpp {FOLDER}/echo.cpp {scratch}/in --time-limit 20"
    heading("Measure", "Without gauntlet", "With it", "Ratio")
    compare("A round trip in `test`, against bare pipes",
            lambda: microseconds_a_trip(scratch, lambda: on_bare_pipes(scratch)),
            lambda: microseconds_a_trip(scratch, lambda: passed(test)), "{:.1f} µs")
    compare("Cases of ten trips a second in `stress`, against a shell loop over named pipes",
            lambda: loop_rate(scratch), search_rate, "{:,.0f}")


with tempfile.TemporaryDirectory() as temporary:
    main(Path(temporary))
