#!/bin/sh
# Each wrong program in tests/hacks must fail on its family, and each right one must pass.   Usage: hacks.sh BUILD
#
# The cases are seeded and counted, and the limits are of CPU time. A slow machine only makes a wrong program
# slower, and a right one has the whole limit, of which it needs a small part.
set -eu

# folder, family, and the verdict of the wrong program
table='
bellman-ford      hub              TLE
clearing          many-tests       TLE
fixed-hash        collision        WA
float-turn        nearly-parallel  WA
gift-wrapping     convex           TLE
int-overflow      maximum          WA
maze-sweeps       serpentine       TLE
median-of-three   median-of-three  TLE
modulus-multiple  constants        WA
naive-search      last-differs     TLE
prefix-sums       hash-cpp         TLE
python-dict       hash-dict        TLE
python-recursion  path             RE
python-set        hash-set         TLE
quicksort         organ-pipe       TLE
small-array       random           RE
stale-dijkstra    hub              TLE
string-hash       thue-morse       WA
unordered-map     hash-cpp         TLE
'

build=$(realpath "$1")
export XDG_CACHE_HOME="$build/test-cache"
cd "$(dirname "$0")/hacks"

expect() { # EXIT_CODE VERDICT PROGRAM OPTION...
    wanted_code=$1 wanted_verdict=$2 code=0
    shift 2
    said=$("$build/gauntlet" stress "$folder" "$@" --family "$family" --seed 1 --cases 10 --jobs 1 \
        --shrink-seconds 0.01 --out "$build/hacks" 2>&1) || code=$?
    if [ "$code" != "$wanted_code" ] || ! echo "$said" | grep -q "^$wanted_verdict "; then
        printf '%s should be %s, with exit code %s, but it is %s:\n%s\n' "$1" "$wanted_verdict" "$wanted_code" "$code" "$said"
        exit 1
    fi
}

if [ $# -gt 1 ]; then
    folder=$2 family=$3 verdict=$4
    expect 0 AC "$folder"/right.* --oracle-max-size 100
    limit=$([ "$verdict" = TLE ] && echo 0.5 || echo 10)
    expect 1 "$verdict" "$folder"/wrong.* --oracle "$folder"/right.* --time-limit "$limit"
    echo "$folder: $verdict on $family"
    exit
fi

for folder in *; do
    echo "$table" | grep -q "^$folder " || { echo "$folder is not in the table"; exit 1; }
done
echo "$table" | xargs -L 1 -P "$(nproc)" ../hacks.sh "$build"
