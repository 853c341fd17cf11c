language: c++
# Packaged MLIR 22 needs glibc 2.36.
base_os_version: ubuntu-24-04
fuzzing_engines:
  - libfuzzer
# MemorySanitizer would need an instrumented MLIR.
sanitizers:
  - address
  - undefined
