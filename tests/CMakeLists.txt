add_subdirectory(planted)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *Test.cpp support/*.cpp)
add_executable(mlir-plumb-tests ${sources})
add_dependencies(mlir-plumb-tests planted-faults planted-properties)
plumb_own_headers(mlir-plumb-tests)
target_link_libraries(mlir-plumb-tests PRIVATE plumb_api GTest::gmock GTest::gtest_main)
# The tests' own code takes longer to optimize than to run.
target_compile_options(mlir-plumb-tests PRIVATE -O0)
target_precompile_headers(mlir-plumb-tests PRIVATE ${PROJECT_SOURCE_DIR}/cmake/Precompiled.h
                          <gmock/gmock.h> <gtest/gtest.h>)
target_compile_definitions(mlir-plumb-tests PRIVATE
  PLUMB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PLUMB_BINARY_DIR="${PROJECT_BINARY_DIR}"
  PLUMB_COMPILER="${CMAKE_CXX_COMPILER}"
  PLUMB_TOOL_PATH="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:${LLVM_TOOLS_BINARY_DIR}"
  PLUMB_PLANTED_FAULTS="$<TARGET_FILE:planted-faults>"
  PLUMB_RUNNER_UTILS="$<TARGET_FILE:mlir_c_runner_utils>")
gtest_discover_tests(mlir-plumb-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 300)
