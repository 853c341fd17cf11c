#!/usr/bin/env bash
# Installs the Debian packages that are missing from the named groups.
set -euo pipefail

declare -A groups=(
  [build]="cmake ninja-build ccache clang-22 lld-22 libclang-rt-22-dev"
  [libraries]="libeigen3-dev librapidcheck-dev libgtest-dev libgmock-dev libzstd-dev zlib1g-dev jq"
  [oss-fuzz]="ninja-build binutils g++"
  [mlir]="libmlir-22-dev mlir-22-tools llvm-22-dev llvm-22-tools"
  [vulkan]="libvulkan-dev mesa-vulkan-drivers spirv-tools"
  [mlir-16]="mlir-16-tools"
  [mlir-19]="mlir-19-tools"
  [package]="dpkg-dev file"
  [bench]="procps time"
  [lint]="git clang-format-22 clang-tidy-22 shellcheck"
)

if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian: install the packages in $0 yourself." >&2
  exit 0
fi

missing=()
for group in "$@"; do
  for package in ${groups[$group]}; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
done
((${#missing[@]} > 0)) || exit 0

echo "Installing missing Debian packages: ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --no-install-recommends "${missing[@]}"
