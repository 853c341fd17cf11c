cmake_minimum_required(VERSION 3.25)
project(downstream LANGUAGES C CXX)

if(NOT COMMAND mlir_plumb_add_tests)
  find_package(MlirPlumb REQUIRED CONFIG)
endif()

enable_testing()

add_library(downstream-compiler STATIC Npu.cpp Pipelines.cpp)
target_include_directories(downstream-compiler SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_link_libraries(downstream-compiler PUBLIC MlirPlumb::MLIR)

# Makes downstream-fuzzer and downstream-properties.
mlir_plumb_add_tests(downstream SOURCES Subject.cpp LIBRARIES downstream-compiler)
target_sources(downstream-properties PRIVATE Laws.cpp)

# Makes downstream-plumb, the command line.
mlir_plumb_add_tool(downstream-plumb SOURCES Subject.cpp LIBRARIES downstream-compiler)
add_test(NAME downstream-model WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMAND downstream-plumb check model.mlir --definitions=definitions.mlir --runner=./emitc-runner
          --pipeline=npu-lower,downstream-emitc)
set_tests_properties(downstream-model PROPERTIES
  ENVIRONMENT "MLIR_TRANSLATE=${LLVM_TOOLS_BINARY_DIR}/mlir-translate;CC=${CMAKE_C_COMPILER}")
