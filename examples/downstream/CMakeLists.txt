cmake_minimum_required(VERSION 3.25)
project(downstream LANGUAGES C CXX)

if(NOT COMMAND mlir_plumb_add_tests)
  find_package(MlirPlumb REQUIRED CONFIG)
endif()

enable_testing()

add_library(downstream-compiler STATIC Pipelines.cpp)
target_include_directories(downstream-compiler SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_link_libraries(downstream-compiler PUBLIC MlirPlumb::MLIR)

# Makes downstream-fuzzer and downstream-properties.
mlir_plumb_add_tests(downstream SOURCES Subject.cpp LIBRARIES downstream-compiler)
