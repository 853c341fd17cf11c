# The second copy gives libFuzzer its own coverage, and loads only into a fuzz target.
foreach(name example-plugin example-plugin-instrumented)
  add_library(${name} MODULE Plugin.cpp)
  set_target_properties(${name} PROPERTIES PREFIX ""
                        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  target_include_directories(${name} SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  target_compile_options(${name} PRIVATE ${PLUMB_LLVM_FLAGS})
endforeach()
# The stock `mlir-opt` has no sanitizer's runtime.
target_compile_options(example-plugin PRIVATE -fno-sanitize=all)
target_compile_options(example-plugin-instrumented PRIVATE -fsanitize=fuzzer-no-link)
