"""The programs of tests/hacks under the default budget: is each wrong one caught, and does each right one pass?

OTHER names another gauntlet, such as an earlier release, to run in turn with this one. SEEDS says how many seeds.
"""
import os
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from common import ROOT, gauntlet, heading, row

SEEDS = range(1, 1 + int(os.environ.get("SEEDS", 10)))
OTHER = os.environ.get("OTHER")


def stress(folder: Path, kind: str, seed: int, program: str = "gauntlet") -> dict[str, Any]:
    problem = folder.relative_to(ROOT)
    solution = next(folder.glob(f"{kind}.*")).name
    arguments = f"stress {problem} {problem}/{solution} --seed {seed} --shrink-seconds 0.1"
    result: dict[str, Any] = gauntlet(arguments, program)["results"][0]
    return result


def finding(result: dict[str, Any]) -> str:
    return "" if result["verdict"] in ("AC", "OK") else f"{result['verdict']} on `{result.get('found_by', result.get('family'))}`"


def median_seconds(results: list[dict[str, Any]]) -> float:
    return float(statistics.median(result["seconds"] for result in results))


def main() -> None:
    heading("Folder", "Caught", "Most often by", "Median time", "The right one", "Its time", "Checked up to",
            *(["Caught by the other", "Its median time"] if OTHER else []))
    times: list[tuple[float, float]] = []
    for folder in sorted((ROOT / "tests/hacks").iterdir()):
        if sys.argv[1:] and folder.name not in sys.argv[1:]:
            continue
        wrong, others = [], []
        for seed in SEEDS:
            wrong.append(stress(folder, "wrong", seed))
            others += [stress(folder, "wrong", seed, OTHER)] if OTHER else []
        findings = Counter(filter(None, map(finding, wrong)))
        right = stress(folder, "right", SEEDS[0])
        caught_by_other = sum(1 for result in others if finding(result))
        row(f"`{folder.name}`", sum(findings.values()), findings.most_common(1)[0][0] if findings else "",
            f"{median_seconds(wrong):.2f} s", finding(right) or right["verdict"],
            f"{right['seconds']:.1f} s", f"{right.get('max_size', 0):,} of {right.get('max_size_run', 0):,}",
            *([caught_by_other, f"{median_seconds(others):.2f} s"] if OTHER else []))
        if caught_by_other:
            times.append((median_seconds(wrong), median_seconds(others)))
    if times:
        ours, theirs = map(statistics.median, zip(*times))
        print(f"\nOver the {len(times)} that the other catches, the median is {ours:.2f} s against {theirs:.2f} s: {ours / theirs:.2f}×.")


main()
