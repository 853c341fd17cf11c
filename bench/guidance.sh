#!/usr/bin/env bash
# Compares sources of feedback at equal time, from an empty corpus. `none` is blind generation.
#
#   bench/guidance.sh BIN-FOLDER SECONDS FEEDBACK...
#
# For each of five seeds, fuzz-tosa runs so long on stock MLIR, and then hunts each planted fault for
# a fifth of that. A target never waits, so its wall time is its CPU time.
set -euo pipefail

(($# >= 3)) || { echo "usage: $0 BIN-FOLDER SECONDS FEEDBACK..." >&2 && exit 2; }
bin=$(realpath "$1")
seconds=$2
shift 2
# Those of tests/planted/ that need a rare op, type or value.
faults=(ignore-keeps-nan unsigned-division argmax-passes-nan-over padding-on-the-other-side)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
for seed in 1 2 3 4 5; do
  for feedback in "$@"; do
    export MLIR_PLUMB_FEEDBACK=$feedback
    totals=$(MLIR_PLUMB_MEASURE=1 "$bin/fuzz-tosa" "-seed=$seed" "-max_total_time=$seconds" 2>&1 |
      sed -n "s/^mlir-plumb: totals://p")
    caught=0
    for fault in "${faults[@]}"; do
      PLUMB_PLANT=$fault MLIR_PLUMB_PASS_PLUGINS=$bin/planted-faults.so "$bin/fuzz-tosa" "-seed=$seed" \
        "-max_total_time=$((seconds / 5))" >log 2>&1 || true
      if grep -q '^DEDUP_TOKEN: .* in tosa-to-linalg' log; then caught=$((caught + 1)); fi
    done
    echo "$feedback seed=$seed$totals planted=$caught/${#faults[@]}"
  done
done
