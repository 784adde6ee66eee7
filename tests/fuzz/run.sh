#!/bin/sh
# Seeds a corpus from the project's formats, and runs each fuzzer.   Usage: run.sh BUILD SECONDS
set -eu
folder=$1/fuzz

mkdir -p "$folder/format" "$folder/reader"
for format in tests/fixtures/formats/* tests/hacks/*/input.format problems/*/input.format examples/*/input.format; do
    name=$(echo "$format" | tr / -)
    cp "$format" "$folder/format/$name"
    { cat "$format"; printf '\0'; "$1/gauntlet" gen --format "$format" --size 4 --seed 1; } > "$folder/reader/$name"
done
for target in format reader; do
    "$folder/fuzz-$target" -seed=1 -max_total_time="$2" -max_len=400 -timeout=300 -verbosity=0 -print_final_stats=1 -print_funcs=0 \
        -dict=tests/fuzz/format.dict -artifact_prefix="$folder/" "$folder/$target"
done
