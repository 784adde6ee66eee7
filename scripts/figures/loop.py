"""The stress loop: its speed, its gain from a second job, its memory, and the start-up of `solve`."""
import statistics
import tempfile

from common import ROOT, cost, heading, row

REPEATS = 5


def main(folder: str) -> None:
    def seconds(*commands: str, repeats: int = REPEATS) -> list[float]:
        turns = [[cost(command, folder).seconds for command in commands] for _ in range(repeats)]
        return [statistics.median(times) for times in zip(*turns)]

    heading("Run", "One job", "Two jobs", "Gain")
    for name, command in {
        "All 3×3 boards, all variants": "stress candy --exhaustive",
        "4,000 mixed boards, all variants": "stress candy --seed 1 --cases 4000",
        "10,000 5×5 boards, a C++ program": f"stress candy {ROOT}/examples/candy/right.cpp --size 5 --seed 1 --cases 10000",
    }.items():
        one, two = seconds(f"{command} --jobs 1", f"{command} --jobs 2")
        row(name, f"{one:.2f} s", f"{two:.2f} s", f"{one / two:.2f}×")
    few, many = (cost(f"stress candy --size 5 --seed 1 --cases {cases}", folder).megabytes for cases in (10**5, 10**6))
    print(f"\npeak memory: {few:.1f} MB for 100,000 cases, {many:.1f} MB for 1,000,000")
    solve = f"solve baseball {ROOT}/problems/baseball/sample-1.in --variant"
    bitset, digits = seconds(f"{solve} bitset", f"{solve} digits", repeats=300)
    print(f"solve with bitset takes {bitset / digits:.2f}× as long as with digits, which has no table")


with tempfile.TemporaryDirectory() as scratch:
    main(scratch)
