#!/usr/bin/env bash
# How long an unaided campaign, with the shipped known list, takes to report each named fault of
# tests/planted/. The status is 1 if a fault survives.
#
#   bench/sensitivity.sh [REGEX OF FAULTS' NAMES [SEED]]
#
# PLUMB_BIN is the folder of mlir-plumb and planted-faults.so; build/bin by default.
# PLUMB_SECONDS is how long a fault is hunted; 60 by default.
set -euo pipefail
export LC_ALL=C
unset PLUMB_PLANT

bin=${PLUMB_BIN:-$(dirname "$0")/../build/bin}
plumb=$bin/mlir-plumb
plugin=--load-pass-plugin=$bin/planted-faults.so
chosen=${1:-.}
seed=${2:-1}
most_seconds=${PLUMB_SECONDS:-60}
# Well under the median time of a catch.
poll_seconds=0.1

fail() {
  echo "error: $1" >&2
  exit 2
}

if (($# > 2)) || [[ ! $seed =~ ^[0-9]+$ || ! $most_seconds =~ ^[1-9][0-9]*$ ]]; then
  fail "usage: $0 [REGEX OF FAULTS' NAMES [SEED]]"
fi

scratch=$(mktemp -d)
campaign=

# A campaign that is told to end writes its summary.
end_campaign() {
  [[ -n $campaign ]] || return 0
  kill -TERM "$campaign" 2>/dev/null || true
  wait "$campaign" || true
  campaign=
}
trap 'end_campaign; rm -rf "$scratch"' EXIT

milliseconds() { echo $((${EPOCHREALTIME/./} / 1000)); }
in_seconds() { echo "$((($1 + 50) / 1000)).$((($1 + 50) % 1000 / 100))"; }

# try_new_findings OUT FAULT. A fault is caught by a new finding whose case has a new finding with
# the fault, and none without. Each finding is tried once. Sets `signature`.
try_new_findings() {
  local record status
  for record in "$1"/findings/*/finding.json; do
    if [[ ! -f $record || -v tried[$record] ]]; then continue; fi
    tried[$record]=1
    grep -q '"known": *false' "$record" || continue
    "$plumb" check "${record%/*}/case.mlir" >/dev/null 2>&1 || continue
    status=0
    PLUMB_PLANT=$2 "$plumb" check "$plugin" "${record%/*}/case.mlir" >/dev/null 2>&1 || status=$?
    if ((status == 1)); then
      signature=$(sed -n 's/^ *"signature": *"\(.*\)",\{0,1\}$/\1/p' "$record" | head -n 1)
      return
    fi
  done
}

# hunt FAULT SEED sets `signature` (empty if the fault survived), `elapsed` and `programs`.
hunt() {
  local out=$scratch/campaign-$1 start running=true
  local -A tried=()
  signature=
  start=$(milliseconds)
  PLUMB_PLANT=$1 "$plumb" fuzz "$plugin" --jobs=1 "--seed=$2" "--time=$most_seconds" \
    "--out=$out" >"$scratch/log" 2>&1 &
  campaign=$!
  elapsed=0
  while $running && [[ -z $signature ]] && ((elapsed < most_seconds * 1000)); do
    sleep "$poll_seconds"
    kill -0 "$campaign" 2>/dev/null || running=false
    elapsed=$(($(milliseconds) - start))
    try_new_findings "$out" "$1"
  done
  end_campaign
  ((elapsed <= most_seconds * 1000)) || signature=
  [[ -f $out/summary.json ]] || fail "the campaign for $1 left no summary: $(tail "$scratch/log")"
  programs=$(sed -n 's/^ *"programs": *\([0-9]*\).*/\1/p' "$out/summary.json" | head -n 1)
}

listed=$(PLUMB_PLANT=list "$plumb" fuzz "$plugin" --runs=1 "--out=$scratch/list") ||
  fail "cannot list the faults; build mlir-plumb and planted-faults first"
mapfile -t faults <<<"$listed"

caught=0
times=()
for index in "${!faults[@]}"; do
  read -r name kind <<<"${faults[index]}"
  [[ $name =~ $chosen ]] || continue
  # Each fault meets programs of its own, so that no lucky start serves them all.
  hunt "$name" $((10#$seed * ${#faults[@]} + index))
  [[ -z $signature ]] || caught=$((caught + 1))
  times+=("$elapsed")
  printf '%-21s %-30s %5d programs %5s s  %s\n' \
    "$kind" "$name" "$programs" "$(in_seconds "$elapsed")" "${signature:-SURVIVED}"
done
((${#times[@]} > 0)) || fail "no fault has such a name"

mapfile -t times < <(printf '%s\n' "${times[@]}" | sort -n)
echo "$caught of ${#times[@]} caught within $most_seconds s;" \
  "median $(in_seconds "${times[${#times[@]} / 2]}") s"
((caught == ${#times[@]}))
