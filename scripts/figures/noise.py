"""Whether bench calls equal code the same, and sees a true 2%, on a quiet machine and on a busy one."""
import subprocess
import sys
import time

from common import gauntlet, heading, row

RUNS = 20
COMPARISONS = (
    ("`bitboard` against itself", "bitboard bitboard --size 50", "same"),
    ("`local` against itself", "local local --size 50", "same"),
    ("2% more work", "spin_100 spin_102 --size 3", "slower"),
)


def measure(machine: str) -> None:
    for name, arguments, wanted in COMPARISONS:
        start = time.perf_counter()
        rows = [gauntlet(f"bench candy {arguments} --family random --seed {seed}", "gauntlet-spinners")["benchmarks"][1]
                for seed in range(RUNS)]
        seconds = (time.perf_counter() - start) / RUNS
        ratios = [timing["speedup"] for timing in rows]
        right = sum(timing["comparison"] == wanted for timing in rows)
        row(name, machine, f"`{wanted}` in {right} of {RUNS}", f"{min(ratios):.4f} to {max(ratios):.4f}", f"{seconds:.2f} s")


def main() -> None:
    heading("Comparison", "Machine", "Conclusion", "Speedups", "Whole command")
    measure("quiet")
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as hog:
        try:
            measure("one core busy")
        finally:
            hog.kill()


main()
