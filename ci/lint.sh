#!/usr/bin/env bash
# Needs a configured build/ for its compile commands.
set -euo pipefail
cd "$(dirname "$0")/.."

tracked() { git ls-files -z --cached --others --exclude-standard "$@"; }

tracked '*.cpp' '*.h' '*.c' | xargs -0 clang-format-22 --dry-run --Werror
tracked '*.sh' '*-runner' '*-opt' .ci/run | xargs -0 shellcheck
# The compile commands name the precompiled headers.
ninja -C build -t targets all | grep -o '^[^:]*[.]pch' | xargs ninja -C build
tracked '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build --quiet
echo "lint: clean"
