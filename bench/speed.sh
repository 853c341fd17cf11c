#!/usr/bin/env bash
# Programs a CPU second, beside the stock tools. They are timed before and after each campaign,
# because a shared machine's speed drifts.
#
#   bench/speed.sh MLIR-PLUMB [SECONDS [SEED]]
set -euo pipefail

plumb=$(realpath "${1:?the program is needed}")
seconds=${2:-30}
seed=${3:-1}
tosa='func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-arith,tosa-to-tensor)'
to_llvm='one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-loops'
to_llvm+=',expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm'
to_llvm+=',reconcile-unrealized-casts'
stock_runs=20

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cat >stock.mlir <<'END'
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %in = arith.constant dense<[[0.5, -1.0, 2.0], [3.0, 0.25, -4.0]]> : tensor<2x3xf32>
  %out = call @spread(%in) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %first = tensor.extract %out[%c0, %c0] : tensor<2x3xf32>
  return %first : f32
}
func.func @spread(%in: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %size = tosa.abs %in : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %least = tosa.reduce_min %size {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  %above = tosa.sub %size, %least : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %out = tosa.tanh %above : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %out : tensor<2x3xf32>
}
END

run_stock() {
  for _ in $(seq "$stock_runs"); do
    mlir-opt-22 stock.mlir "--pass-pipeline=builtin.module($tosa,$to_llvm)" | mlir-runner-22
  done
}

# Prints the command's user and system seconds, with those of its children.
cpu_of() {
  local TIMEFORMAT='%U %S'
  { time "$@" >output 2>log || (($? == 1)); } 2>&1
}

count_of() { grep -oE "\"$1\": ?[0-9]+" summary.json | head -n 1 | tr -dc 0-9; }

# measure NAME FIELD COMMAND...: the field of the summary says which programs are counted.
measure() {
  local name=$1 counted=$2 before own after
  shift 2
  rm -rf plumb-out
  before=$(cpu_of run_stock)
  own=$(cpu_of "$@" "--time=$seconds" "--seed=$seed")
  mv output summary.json
  after=$(cpu_of run_stock)
  echo "$(count_of programs) $(count_of "$counted") $own $before $after" |
    awk -v name="$name" -v runs=$((2 * stock_runs)) '{
      cpu = $3 + $4; stock = runs / ($5 + $6 + $7 + $8)
      printf "%-14s %8d %8.0f %9.0f %7.1f %8.1f %9.1f\n",
        name, $1, $1 / cpu, $2 / cpu, stock, $1 / cpu / stock, $2 / cpu / stock }'
}

printf '%-14s %8s %8s %9s %7s %8s %9s\n' "" programs drawn/s counted/s stock/s 'drawn x' 'counted x'
plain=(--jobs=1 --family=tosa "--pipeline=builtin.module($tosa)")
measure "tosa" executed "$plumb" fuzz --json "${plain[@]}"
measure "tosa, by tool" executed "$plumb" fuzz --json "${plain[@]}" --mlir-opt=mlir-opt-22
measure "canonicalize" exercised "$plumb" fuzz --json --jobs=1 --family=tosa --pipeline=canonicalize
measure "all" executed "$plumb" fuzz --json --jobs=1
measure "all, 2 jobs" executed "$plumb" fuzz --json --jobs=2
