#!/usr/bin/env bash
# Builds the fuzz targets under OSS-Fuzz's contract, from the project's root. Only $OUT travels, so
# it gets every library and file that the targets need.
set -euo pipefail

targets=(softmax tosa reduction loops vector spirv)
build=$WORK/build-$SANITIZER
# Packaged MLIR is built against libstdc++, and so its users must be.
cxx_flags=${CXXFLAGS//-stdlib=libc++/}

# An old-style rpath serves the libraries' own dependencies, and the Vulkan loader, too.
# shellcheck disable=SC2016
cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_C_COMPILER="$CC" -DCMAKE_C_FLAGS="$CFLAGS" \
  -DCMAKE_CXX_COMPILER="$CXX" -DCMAKE_CXX_FLAGS="$cxx_flags -DNDEBUG" \
  -DMLIR_DIR="${MLIR_DIR:-/usr/lib/llvm-22/lib/cmake/mlir}" \
  -DMLIR_PLUMB_FUZZING_ENGINE="$LIB_FUZZING_ENGINE" -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON \
  -DCMAKE_INSTALL_RPATH='$ORIGIN/lib' -DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags
cmake --build "$build" --target "${targets[@]/#/fuzz-}"

mkdir -p "$OUT/lib"
# Copies what the files load, but for the C library, which must match the machine's loader.
copy_libraries() {
  LD_LIBRARY_PATH=/usr/lib/llvm-22/lib ldd "$@" | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -Ev '/lib(c|m|dl|rt|pthread|resolv)\.so' | xargs cp -L -t "$OUT/lib"
}
system_library() { ldconfig -p | awk -v name="$1" '$1 == name && !seen++ { print $NF }'; }

driver=$(system_library libvulkan_lvp.so)
cp -L "$driver" "$(system_library libvulkan.so.1)" "$OUT/lib"
copy_libraries "$build/bin/fuzz-spirv" "$driver"
echo '{"file_format_version": "1.0.0",
       "ICD": {"library_path": "./libvulkan_lvp.so", "api_version": "1.2.0"}}' \
  >"$OUT/lib/vulkan-driver.json"

rm -rf "$OUT/mlir-plumb-known"
cp -r corpus/known "$OUT/mlir-plumb-known"
for name in "${targets[@]}"; do
  cp "$build/bin/fuzz-$name" "$OUT/"
  (cd "corpus/seeds/$name" && cmake -E tar cf "$OUT/fuzz-${name}_seed_corpus.zip" --format=zip -- *)
  # A hang is waited for several times.
  printf '[libfuzzer]\nmax_len = 1048576\ntimeout = 120\n' >"$OUT/fuzz-$name.options"
done
