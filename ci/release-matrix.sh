#!/usr/bin/env bash
# Installs the older MLIR releases, and holds the built mlir-plumb against each: it must catch the
# bugs in corpus/fixed/RELEASE, and must be able to judge what it generates. With all five, it also
# notes in corpus/known which releases have each defect, and writes docs/findings.md.
#
#   ci/release-matrix.sh [RELEASE...]
#
# Debian has 16 and 19. The others come from conda-forge, and need micromamba on the path.
set -euo pipefail
cd "$(dirname "$0")/.."

plumb=${PLUMB:-build/bin/mlir-plumb}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mlir-releases
declare -A conda_versions=([17]=17.0.6 [20]=20.1.8 [21]=21.1.8)

# Prints the path of the release's mlir-opt.
install_release() {
  if [[ -z ${conda_versions[$1]:-} ]]; then
    ci/install-packages.sh "mlir-$1" >&2
    echo "/usr/lib/llvm-$1/bin/mlir-opt"
    return
  fi
  if [[ ! -x $cache/$1/bin/mlir-opt ]]; then
    command -v micromamba >/dev/null || { echo "MLIR $1 needs micromamba" >&2; return 1; }
    micromamba create -qy -c conda-forge -p "$cache/$1" "mlir=${conda_versions[$1]}" >&2
  fi
  echo "$cache/$1/bin/mlir-opt"
}

(($# > 0)) || set -- 16 17 19 20 21
failed=0
tools=()
for release in "$@"; do
  tool=$(install_release "$release")
  tools+=("$tool")
  for case in "corpus/fixed/$release"/*.mlir; do
    status=0
    line=$("$plumb" check "$case" --no-known "--mlir-opt=$tool") || status=$?
    echo "MLIR $release: ${line%%$'\n'*}"
    ((status == 1)) || { echo "error: MLIR $release has this bug, and it was not caught"; failed=1; }
  done
  # An older release has bugs that no list knows, so only status 2 is a failure.
  status=0
  "$plumb" fuzz "--mlir-opt=$tool" --time="${SECONDS_EACH:-30}" --seed=1 \
    "--out=build/release-matrix/$release" 2>&1 | tail -n 1 || status=$?
  ((status < 2)) || failed=1
done
if ((${#tools[@]} == 5)); then
  "$plumb-catalogue" measure corpus/known "${tools[@]}"
  "$plumb-catalogue" page corpus/known >docs/findings.md
fi
exit "$failed"
