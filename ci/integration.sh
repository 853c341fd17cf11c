#!/usr/bin/env bash
# Holds the oracle against the CHECK lines of MLIR's integration tests, and fails if one differs.
#   ci/integration.sh LLVM_SOURCES
# `apt-get source llvm-toolchain-19` gives such a folder. It needs `make build`.
set -euo pipefail
tests=${1:?usage: $0 LLVM_SOURCES}/mlir/test/Integration
program=$(dirname "$0")/../build/bin/mlir-plumb-check-lines
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

while IFS= read -r -d '' file; do
  # Release 21 moved these two ops, and renamed that attribute.
  sed -E 's/tensor\.(un)?pack/linalg.\1pack/; s/("tosa.const"\(\) *<?\{ *)value\b/\1values/' \
    "$file" >"$work/test.mlir"
  entry=$(sed -nE 's/.*(\s-e[ =]|\{entry_point\} = )(\w+).*/\2/p' "$file" | sed -n 1p)
  echo "${file#"$tests/"}: $("$program" "$work/test.mlir" "${entry:-main}" || (($? < 3)) || echo died:)"
done < <(find "$tests" -name '*.mlir' -print0 | sort -z) | tee "$work/log"

cut -d: -f2 "$work/log" | sort | uniq -c
grep -q ': agrees:' "$work/log" && ! grep -qE ': (differs|died):' "$work/log"
