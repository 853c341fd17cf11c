# It links nothing: the program that loads it, mlir-plumb or the stock `mlir-opt`, brings MLIR.
add_library(planted-faults MODULE Damage.cpp NamedFaults.cpp PlantPass.cpp Plugin.cpp)
set_target_properties(planted-faults PROPERTIES PREFIX ""
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_include_directories(planted-faults PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(planted-faults SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
# The stock `mlir-opt` has no sanitizer's runtime.
target_compile_options(planted-faults PRIVATE -Wall -Wextra -fno-sanitize=all ${PLUMB_LLVM_FLAGS})

set(neutral _ZN4mlir5arith17getNeutralElementEPNS_9OperationE)
set(shapes _ZN4mlir17reifyResultShapesERNS_9OpBuilderEPNS_9OperationERN4llvm11SmallVectorINS5_INS_12OpFoldResultELj6EEELj1EEE)
add_executable(planted-properties LinkedFaults.cpp)
target_include_directories(planted-properties SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS})
target_compile_definitions(planted-properties PRIVATE
  PLUMB_NEUTRAL_SYMBOL="${neutral}" PLUMB_SHAPES_SYMBOL="${shapes}")
target_link_libraries(planted-properties PRIVATE upstream-properties)
target_link_options(planted-properties PRIVATE LINKER:--wrap=${neutral},--wrap=${shapes})
