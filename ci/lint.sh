#!/usr/bin/env bash
# Needs a configured build/ for its compile commands.
set -euo pipefail
cd "$(dirname "$0")/.."

tracked() { git ls-files -z --cached --others --exclude-standard "$@"; }

tracked '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
tracked '*.sh' .ci/run | xargs -0 shellcheck
tracked '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build --quiet
echo "lint: clean"
