"""Is any 50×50 board slower than the families' for each candy variant? The gain is that of bench's climb."""
from common import gauntlet, heading, row

SEEDS = range(1, 4)


def main() -> None:
    gains: dict[str, list[float]] = {}
    for seed in SEEDS:
        for timing in gauntlet(f"bench candy --seed {seed}")["benchmarks"]:
            if "gain" in timing:
                gains.setdefault(timing["solution"], []).append(timing["gain"])
    heading("Variant", "Least gain", "Greatest gain")
    for variant, found in gains.items():
        row(f"`{variant}`", f"{min(found):.2f}×", f"{max(found):.2f}×")


main()
