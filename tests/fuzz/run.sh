#!/bin/sh
# Usage: run.sh BUILD SECONDS TARGET...
# tests/fuzz/cases holds an input for each fault that was found, so every run tries them first.
set -eu
build=$1
seconds=$2
shift 2
for target in "$@"; do
    found=$build/found/$target
    mkdir -p "$found"
    seeds=tests/fuzz/cases/$target
    [ -d "$seeds" ] || seeds=
    case $target in
    level | lsp) cp corpus/*/*.txt "$found" ;;
    settings) cp tests/stored/levellint.yaml "$found" ;;
    baseline) cp tests/stored/baseline.csv "$found" ;;
    esac
    # shellcheck disable=SC2086 # there may be no seeds
    "$build/fuzz_$target" -seed="${FUZZ_SEED:-1}" -max_total_time="$seconds" -max_len=4096 -timeout=20 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$build/$target-" "$found" $seeds 2>"$build/$target.log" ||
        { tail -n 60 "$build/$target.log" && exit 1; }
    echo "$target: $(tail -n 1 "$build/$target.log")"
done
