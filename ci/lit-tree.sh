#!/usr/bin/env bash
# Runs a folder of lit tests with `mlir-plumb opt` in the place of mlir-opt, and reports on its checks.
#   ci/lit-tree.sh MLIR_OPT TESTS OUT [FLAG...]
# The flags are those of `mlir-plumb opt`. lit, FileCheck and the other tools are looked for beside
# MLIR_OPT, and then on the path. The exit status is 1 if a test fails, and otherwise that of
# `mlir-plumb report`.
set -euo pipefail
(($# >= 3)) || { echo "usage: $0 MLIR_OPT TESTS OUT [FLAG...]" >&2 && exit 2; }
tool=$(command -v "$1") || { echo "$1: no such program" >&2 && exit 2; }
tool=$(realpath -s "$tool")
tests=$(realpath "$2")
out=$(realpath -m "$3")
shift 3
plumb=$(realpath "${PLUMB:-$(dirname "$0")/../build/bin/mlir-plumb}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/bin" "$out"
printf '#!/usr/bin/env bash\nexec %s "$@"\n' \
  "$(printf '%q ' "$plumb" opt --mlir-opt="$tool" --out="$work/log" "$@")" >"$work/bin/mlir-opt"
chmod +x "$work/bin/mlir-opt"
# The folder's own configuration needs a build of LLVM, so lit is told to look for this one.
cat >"$work/plumb.cfg" <<'END'
import os
import lit.formats

config.name = "mlir-plumb"
config.test_format = lit.formats.ShTest(True)
config.suffixes = [".mlir"]
config.excludes = ["Inputs"]
config.test_source_root = lit_config.params["tests"]
config.test_exec_root = os.path.dirname(__file__)
config.environment = dict(os.environ)
END

PATH=$work/bin:$(dirname "$(realpath "$tool")"):$PATH
lit=$(command -v llvm-lit || command -v lit) || { echo "lit is not on the path" >&2 && exit 2; }
litStatus=0
"$lit" --config-prefix=plumb --param tests="$tests" --order=lexical "$work" >"$out/lit.log" || litStatus=$?
sed -n '/^Total Discovered/,$p' "$out/lit.log"
status=0
"$plumb" report "$work/log" --out="$out" || status=$?
if ((litStatus != 0)); then
  echo "lit did not pass; see $out/lit.log" >&2
  # lit's 1 is a failed test. Anything else is that it could not run them.
  ((litStatus == 1 || status == 1)) && exit 1
  exit 2
fi
exit "$status"
