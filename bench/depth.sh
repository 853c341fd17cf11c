#!/usr/bin/env bash
# The time and memory of `check` for a model, and for one with ten times the layers.
set -euo pipefail
plumb=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Dense layers of width 64 that share their weights, each with a tanh.
model() {
  echo '!x = tensor<4x64xf32> !w = tensor<64x64xf32>'
  echo 'func.func @f(%x0: !x, %w: !w, %bias: !x) -> !x {'
  for ((i = 1; i <= $1; i++)); do
    echo "  %y$i = linalg.matmul ins(%x$((i - 1)), %w : !x, !w) outs(%bias : !x) -> !x"
    echo "  %x$i = math.tanh %y$i : !x"
  done
  echo "  return %x$1 : !x }"
}

echo '| Layers | Seconds | MB | Result |'
echo '|---|---|---|---|'
for layers in 20 200; do
  model "$layers" >"$scratch/model.mlir"
  /usr/bin/time -o "$scratch/time" -f '%e %M' "$plumb" check "$scratch/model.mlir" >"$scratch/out"
  read -r seconds kilobytes <"$scratch/time"
  echo "| $layers | $seconds | $((kilobytes / 1024)) | $(sed -n 's/.*@f: //p' "$scratch/out") |"
done
