"""Every mutant under the default budgets, for 20 seeds: is it caught, and shrunk to its least size?"""
from common import ROOT, gauntlet, heading, row

SEEDS = range(1, 21)


def main() -> None:
    heading("Mutant", "Least size", "Caught", "Shrunk to it", "Latest case")
    for line in (ROOT / "tests/mutants/expected.txt").read_text().splitlines()[1:]:
        problem, mutant, verdict, size = line.split()
        results = [gauntlet(f"stress {problem} {mutant} --seed {seed}", "gauntlet-mutants")["results"][0] for seed in SEEDS]
        caught = [result for result in results if result["verdict"] == verdict]
        row(f"`{mutant}`", size, len(caught), sum(result["size"] == int(size) for result in caught),
            f"{max(result['cases'] for result in results):,}")


main()
