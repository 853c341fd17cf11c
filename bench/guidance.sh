#!/usr/bin/env bash
# Compares sources of feedback at equal time, from an empty corpus. `none` is blind generation.
#
#   bench/guidance.sh TARGET SECONDS [FEEDBACK...]
#
# For each seed the variants run side by side, as many as there are cores, so that they meet the
# same load. A target never waits, so its wall time is its CPU time.
set -euo pipefail

target=$(realpath "${1:?a fuzz target is needed}")
seconds=${2:?the seconds are needed}
shift 2
(($# > 0)) || set -- none patterns blocks

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
for seed in 1 2 3; do
  for feedback in "$@"; do
    while (($(jobs -r | wc -l) >= $(nproc))); do wait -n; done
    MLIR_PLUMB_MEASURE=1 MLIR_PLUMB_FEEDBACK=$feedback "$target" "-seed=$seed" \
      "-max_total_time=$seconds" 2>&1 | sed -n "s/^mlir-plumb: totals:/$feedback seed=$seed/p" &
  done
done | sort
