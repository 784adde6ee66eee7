"""This build against another, such as the last release: cases a second on 5×5 boards with one job, confined.

OTHER is the path of the other build. The two take turns, so that both meet the same machine. CPU time is that of a
whole run, with all its processes, and still means something when the machine is busy.
"""
import os
import resource
import statistics
from typing import NamedTuple

from common import gauntlet, heading, row

ROUNDS = int(os.environ.get("ROUNDS", 5))
SECONDS = float(os.environ.get("RUN_SECONDS", 5))


class Speed(NamedTuple):
    per_second: float
    per_cpu_second: float


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(program: str, source: str, seconds: float) -> Speed:
    before = cpu_seconds()
    result = gauntlet(f"stress candy {source} --size 5 --jobs 1 --seed 1 --seconds {seconds}", program)["results"][0]
    if result["verdict"] != "AC":
        raise SystemExit(f"{result['verdict']} from {program} for {source}")
    return Speed(result["cases"] / result["seconds"], result["cases"] / (cpu_seconds() - before))


def compare(name: str, source: str, other: str) -> None:
    for program in (other, "gauntlet"):
        measure(program, source, 1)  # fills the cache
    rounds = [(measure(other, source, SECONDS), measure("gauntlet", source, SECONDS)) for _ in range(ROUNDS)]
    theirs, ours = (statistics.median(speed.per_second for speed in speeds) for speeds in zip(*rounds))
    row(name, f"{theirs:,.0f}", f"{ours:,.0f}",
        f"{statistics.median(b.per_second / a.per_second for a, b in rounds):.2f}×",
        f"{statistics.median(b.per_cpu_second / a.per_cpu_second for a, b in rounds):.2f}×")


if "OTHER" in os.environ:
    heading("Solution", "The other build", "This build", "Ratio", "Ratio by CPU time")
    compare("C++", "examples/candy/right.cpp", os.environ["OTHER"])
    compare("Python", "examples/candy/right.py", os.environ["OTHER"])
else:
    print("Set OTHER to the path of another build of gauntlet to compare this one with it.")
