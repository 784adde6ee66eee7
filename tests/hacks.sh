#!/bin/sh
# Each wrong program in tests/hacks must fail by its family or change, and each right one must pass.
# Usage: hacks.sh BUILD
#
# The cases are seeded and counted, and the limits are of CPU time. A slow machine only makes a wrong program
# slower, and a right one has the whole limit, of which it needs a small part. Only a climb has
# no counted form: it gets far more time than it needs, and ends at the failure.
set -eu

# folder, family, the verdict of the wrong program, and for a changed input, a word of how it is found
table='
bellman-ford      hub              TLE
clearing          many-tests       TLE
erase-word        changed          TLE  repeated
fixed-hash        collision        WA
float-root        changed          WA   steps
float-turn        nearly-parallel  WA
gift-wrapping     convex           TLE
int-overflow      maximum          WA
keyword           changed          WA   word
large-order       climb            WA
many-rounds       climb            TLE
many-states       climb            MLE
maze-sweeps       serpentine       TLE
median-of-three   median-of-three  TLE
modulus-multiple  constants        WA
naive-search      last-differs     TLE
prefix-sums       hash-cpp         TLE
python-dict       hash-dict        TLE
python-recursion  path             RE
python-set        hash-set         TLE
quicksort         organ-pipe       TLE
rare-lists        climb            WA
small-array       random           RE
stale-dijkstra    hub              TLE
string-hash       thue-morse       WA
sudoku            changed          WA   sample
two-rows          changed          WA   sample
unordered-map     hash-cpp         TLE
'

build=$(realpath "$1")
export XDG_CACHE_HOME="$build/test-cache"
cd "$(dirname "$0")/hacks"

expect() { # EXIT_CODE PATTERN PROGRAM OPTION...
    wanted_code=$1 wanted=$2 code=0
    shift 2
    said=$("$build/gauntlet" stress "$folder" "$@" --seed 1 --jobs 1 --shrink-seconds 0.01 --out "$out" 2>&1) || code=$?
    if [ "$code" != "$wanted_code" ] || ! echo "$said" | grep -q "^$wanted"; then
        printf '%s should be %s, with exit code %s, but it is %s:\n%s\n' "$1" "$wanted" "$wanted_code" "$code" "$said"
        exit 1
    fi
}

if [ $# -gt 1 ]; then
    folder=$2 family=$3 verdict=$4 how=${5:-}
    out=$build/hacks/$folder
    rm -rf "$out" # a saved failure would be tried first
    case $family in
    changed | climb) set -- --cases 300 ;;
    *) set -- --family "$family" --cases 10 ;;
    esac
    expect 0 'AC ' "$folder"/right.* --oracle-max-size 100 "$@"
    case $family in
    changed) set -- --cases 20000 ;;
    climb) set -- --seconds 200 ;;
    esac
    limit=$([ "$verdict" = TLE ] && echo 0.5 || echo 10)
    expect 1 "$verdict [^:]*: .*$how" "$folder"/wrong.* --oracle "$folder"/right.* --time-limit "$limit" "$@"
    echo "$folder: $verdict on $family"
    exit
fi

for folder in *; do
    echo "$table" | grep -q "^$folder " || { echo "$folder is not in the table"; exit 1; }
done
echo "$table" | xargs -L 1 -P "$(nproc)" ../hacks.sh "$build"
