#!/usr/bin/env bash
# The resident memory of a one-job campaign, minute by minute, in MB. A worker is renewed often, so
# each minute gives the median and the greatest of its samples.
#
#   bench/memory.sh MLIR-PLUMB MINUTES [OPTIONS OF fuzz...]
set -euo pipefail

plumb=${1:?the program is needed}
minutes=${2:?the minutes are needed}
shift 2

"$plumb" fuzz "--time=$((60 * minutes + 5))" --jobs=1 "$@" &
campaign=$!
trap 'kill "$campaign" 2>/dev/null || true' EXIT

summarize() { sort -n | awk '{ kb[NR] = $1 } END { printf "%8d %8d", kb[int((NR + 1) / 2)] / 1024, kb[NR] / 1024 }'; }

printf '%6s %8s %8s %8s %8s\n' minute job most worker most
for minute in $(seq "$minutes"); do
  job_sizes='' worker_sizes=''
  while ((SECONDS < 60 * minute)); do
    sleep 0.5
    job=$(pgrep -P "$campaign" | head -n 1) || continue
    job_sizes+="$(ps -o rss= -p "$job" || true) "
    worker_sizes+="$(ps -o rss= --ppid "$job" || true) "
  done
  printf '%6d %s %s\n' "$minute" "$(xargs -n 1 <<<"$job_sizes" | summarize)" \
    "$(xargs -n 1 <<<"$worker_sizes" | summarize)"
done
wait "$campaign" || (($? == 1))
