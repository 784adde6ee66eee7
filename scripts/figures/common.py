"""What the benchmarks share. Each prints a Markdown table of ratios that it measured in one run."""
import json
import shlex
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def gauntlet(arguments: str, program: str = "gauntlet") -> dict[str, Any]:
    """Unless it is given --out, a run's files are dropped, so that none learns from another's failures."""
    command, *rest = shlex.split(arguments)
    with tempfile.TemporaryDirectory() as out:
        done = subprocess.run([program, command, "--json", "--out", out, *rest], cwd=ROOT, capture_output=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr.decode())
    results: dict[str, Any] = json.loads(done.stdout)
    return results


def cost(arguments: str, folder: str, output: str = "/dev/null") -> Cost:
    """GNU time reports the memory, since a child of Python starts from Python's own peak."""
    with open(Path(folder, output), "w") as file:
        start = time.perf_counter()
        done = subprocess.run(["time", "-f", "%M", "gauntlet", *arguments.split()], cwd=folder, stdout=file,
                              stderr=subprocess.PIPE, check=True)
        return Cost(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024)


def heading(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
