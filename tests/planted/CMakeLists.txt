# It links nothing: the program that loads it, mlir-plumb or the stock `mlir-opt`, brings MLIR.
add_library(planted-faults MODULE Damage.cpp NamedFaults.cpp PlantPass.cpp Plugin.cpp)
set_target_properties(planted-faults PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(planted-faults PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(planted-faults SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
# The stock `mlir-opt` has no sanitizer's runtime.
target_compile_options(planted-faults PRIVATE -Wall -Wextra -fno-sanitize=all ${PLUMB_LLVM_FLAGS})
