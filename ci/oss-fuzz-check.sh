#!/usr/bin/env bash
# Runs .clusterfuzzlite/build.sh under OSS-Fuzz's environment but without Docker, moves $OUT, and
# makes the checks that OSS-Fuzz makes of a build.
#
#   ci/oss-fuzz-check.sh [address|undefined]
set -euo pipefail
cd "$(dirname "$0")/.."
ci/install-packages.sh build libraries vulkan mlir oss-fuzz

export SANITIZER=${1:-address}
case $SANITIZER in
  address) sanitize="-fsanitize=address -fsanitize-address-use-after-scope" ;;
  undefined)
    checks=array-bounds,bool,builtin,enum,function,integer-divide-by-zero,null,object-size,return
    checks+=,returns-nonnull-attribute,shift,signed-integer-overflow,unreachable,vla-bound,vptr
    sanitize="-fsanitize=$checks,unsigned-integer-overflow -fno-sanitize-recover=$checks"
    ;;
  *) echo "usage: $0 [address|undefined]" >&2 && exit 2 ;;
esac
export WORK=$PWD/build-oss-fuzz
export OUT=$WORK/out CC=clang-22 CXX=clang++-22 LIB_FUZZING_ENGINE=-fsanitize=fuzzer
export CFLAGS="-O1 -fno-omit-frame-pointer -gline-tables-only $sanitize -fsanitize=fuzzer-no-link"
export CXXFLAGS="$CFLAGS -stdlib=libc++" CMAKE_CXX_COMPILER_LAUNCHER=ccache
moved=$WORK/moved-$SANITIZER
rm -rf "$OUT" "$moved"
mkdir -p "$OUT"
.clusterfuzzlite/build.sh
mv "$OUT" "$moved"

fail() { echo "error: $target: $1" >&2 && exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
count_calls() {
  objdump -dC "$1" | awk '/callq? +[0-9a-f]+ <__asan/ { a++ } /callq? +[0-9a-f]+ <__ubsan/ { u++ }
                          END { print a + 0, u + 0 }'
}
for name in softmax tosa reduction loops vector spirv; do
  target=$moved/fuzz-$name
  [[ -s $target.options && -s ${target}_seed_corpus.zip ]] || fail "no options or seeds"
  if ldd "$target" | grep -E 'lib(MLIR|LLVM|stdc)' | grep -v "$moved/lib"; then
    fail "it loads a library from outside \$OUT"
  fi
  read -r asan ubsan < <(count_calls "$target")
  if [[ $SANITIZER == address ]]; then
    ((asan >= 1000 && ubsan <= 200)) || fail "$asan ASan and $ubsan UBSan calls"
  else
    ((asan == 0 && ubsan >= 170)) || fail "$asan ASan and $ubsan UBSan calls"
  fi
  mkdir "$scratch/$name"
  (cd "$scratch/$name" && cmake -E tar xf "${target}_seed_corpus.zip")
  for inputs in "-runs=4" "-runs=0 $name"; do
    # shellcheck disable=SC2086
    (cd "$scratch" && "$target" -seed=1337 -rss_limit_mb=2560 $inputs >log 2>&1) ||
      { tail -n 40 "$scratch/log" && fail "it fails with $inputs"; }
  done
  echo "fuzz-$name: ok, with $asan ASan and $ubsan UBSan calls"
done
