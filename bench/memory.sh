#!/usr/bin/env bash
# The memory of a one-job campaign, minute by minute, in MB. A worker is renewed often, so each
# minute gives the median and the greatest of its samples. "Own" leaves out the pages of libraries,
# which all processes share.
#
#   bench/memory.sh MLIR-PLUMB MINUTES [OPTIONS OF fuzz...]
set -euo pipefail

plumb=${1:?the program is needed}
minutes=${2:?the minutes are needed}
shift 2

"$plumb" fuzz "--time=$((60 * minutes + 5))" --jobs=1 "$@" &
campaign=$!
trap 'kill "$campaign" 2>/dev/null || true' EXIT

# Prints the resident and own kB of the process, unless it has ended.
sample() {
  awk '/^VmRSS/ { all = $2 } /^RssAnon/ { print all, $2 }' "/proc/$1/status" 2>/dev/null || true
}

# Prints the median and the greatest of a column.
summarize() {
  awk -v column="$1" 'NF { print $column }' | sort -n |
    awk '{ kb[NR] = $1 } END { printf "%7d%7d", kb[int((NR + 1) / 2)] / 1024, kb[NR] / 1024 }'
}

printf '%7s' minute job most own most worker most own most
echo
for minute in $(seq "$minutes"); do
  job_samples='' worker_samples=''
  while ((SECONDS < 60 * minute)); do
    sleep 0.5
    job=$(pgrep -o -P "$campaign") || continue
    worker=$(pgrep -o -P "$job") || continue
    job_samples+=$(sample "$job")$'\n'
    worker_samples+=$(sample "$worker")$'\n'
  done
  printf '%7d' "$minute"
  for samples in "$job_samples" "$worker_samples"; do
    summarize 1 <<<"$samples"
    summarize 2 <<<"$samples"
  done
  echo
done
wait "$campaign" || (($? == 1))
