"""Every variant against its problem's baseline, and against the floor; then the vector variants in pairs."""
from common import gauntlet, heading, row


def show_time(nanoseconds: float) -> str:
    unit = 0 if nanoseconds < 1e3 else 1 if nanoseconds < 1e6 else 2
    return f"{nanoseconds / 1000**unit:.3g} {['ns', 'µs', 'ms'][unit]}"


def show_ratio(ratio: float) -> str:
    return f"{float(f'{ratio:.3g}'):,g}×"


def show_pair(problem: str, size: int, slow: str, fast: str) -> None:
    """Two variants alone, so that every round pairs them."""
    results = gauntlet(f"bench {problem} {slow} {fast} --family random --size {size} --seed 1 --seconds 10")
    for timing in results["benchmarks"][1:]:
        row(f"`{fast}` against `{slow}`", show_ratio(timing["speedup"]),
            f"{show_ratio(timing['speedup_low'])} to {show_ratio(timing['speedup_high'])}")


def main() -> None:
    results = gauntlet("bench --seed 1 --seconds 40 --out gauntlet-out")
    rows = {timing["name"]: timing for timing in results["benchmarks"]}
    print(", ".join(results["context"][key] for key in ("cpu", "compiler", "flags")), "\n")
    heading("Variant", "On `random`", "Speedup", "Over the floor", "Worst family", "There", "Speedup", "Growth")
    for summary in results["summary"]:
        worst = rows[summary["worst"]]
        random = rows[f"{worst['problem']}/{worst['solution']}/random/{worst['size']}"]
        baseline = random["real_time"] * random["speedup"]
        row(f"`{worst['solution']}`", show_time(random["real_time"]), show_ratio(random["speedup"]),
            show_ratio(random["real_time"] / random["floor_time"]), f"`{worst['family']}`", show_time(worst["real_time"]),
            show_ratio(baseline / worst["real_time"]), f"N^{round(summary['exponent'], 1) + 0.0}")
    hardest = rows[results["summary"][0]["worst"]]["family"]
    print(f"\nbitset against string on {hardest}:", show_ratio(rows[f"baseball/bitset/{hardest}/100"]["speedup"]))
    print("floors:", *(show_time(rows[name]["floor_time"]) for name in ("baseball/string/random/100", "candy/rescan/random/50")))
    print("the plots are beside", results["saved"], "\n")
    heading("On `random`", "Speedup", "95% interval")
    for vectors in ("avx2", "avx512"):
        show_pair("baseball", 100, "bitset", f"bitset_{vectors}")
        show_pair("candy", 50, "rescan", f"bitboard_{vectors}")


main()
