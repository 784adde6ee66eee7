"""Whether a default bench tells apart two C++ programs that differ by about 10% at n = 200,000."""
import shlex
import statistics
import time

from common import gauntlet, heading, row

RUNS = 10
FOLDER = "scripts/figures/programs"
PLAIN = f"{FOLDER}/distinct.cpp"
SLOWER = f"{PLAIN}@g++ -DEXTRA_PERCENT=12"  # the start-up is not repeated, and a shorter sort is cheaper


def main() -> None:
    ratios: list[float] = []
    seconds: list[float] = []
    right_headlines = right_rows = 0
    for seed in range(1, RUNS + 1):
        start = time.perf_counter()
        results = gauntlet(f"bench --format {FOLDER}/input.format {PLAIN} {shlex.quote(SLOWER)} --seed {seed}")
        seconds.append(time.perf_counter() - start)
        conclusion = results["conclusions"][0]
        right_headlines += conclusion["fastest"] == PLAIN and conclusion["comparison"] == "faster"
        on_random = next(timing for timing in results["benchmarks"]
                         if (timing["solution"], timing["family"], timing["size"]) == (SLOWER, "random", 200_000))
        right_rows += on_random["comparison"] == "slower"
        ratios.append(1 / on_random["speedup"])
    heading("Ratio on `random`", "Told apart there", "And in the worst case", "Whole command")
    row(f"{statistics.median(ratios):.3f}× ({min(ratios):.3f} to {max(ratios):.3f})", f"{right_rows} of {RUNS}",
        f"{right_headlines} of {RUNS}", f"{statistics.median(seconds):.1f} s")


main()
