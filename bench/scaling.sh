#!/usr/bin/env bash
# The CPU time and memory of `check` on one run of a tensor, and of one ten times larger. Each row
# is the try that took the median time.
#
#   bench/scaling.sh MLIR-PLUMB
set -euo pipefail

plumb=${1:?the program is needed}
tries=5

# Each prints a function body from %x, of type $1, to %r, of the same type.
softmax() {
  echo "%e = tensor.empty() : $1
        %r = linalg.softmax dimension(1) ins(%x : $1) outs(%e : $1) -> $1"
}
normalize() {
  local sums=${1%x*x*}x1xf32\>
  echo "%s = tosa.reduce_sum %x {axis = 1 : i32} : ($1) -> $sums
        %r = tosa.sub %x, %s : ($1, $sums) -> $1"
}

printf '%-10s %12s %8s %8s\n' program shape seconds MB
for program in softmax normalize; do
  for shape in 1x1 800x500 8000x500 800x5000; do
    type="tensor<${shape}xf32>"
    for _ in $(seq "$tries"); do
      echo "module attributes {plumb.format = 1, plumb.inputs = [[dense<0.75> : $type]]} {
            func.func @f(%x: $type) -> $type { $("$program" "$type") return %r : $type } }" |
        /usr/bin/time -f '%U %S %M' "$plumb" check - --no-known 2>&1 | tail -n 1
    done | awk '{ printf "%8.2f %8d\n", $1 + $2, $3 / 1024 }' | sort -n |
      sed -n "$((tries / 2 + 1))s/^/$(printf '%-10s %12s ' "$program" "$shape")/p"
  done
done
