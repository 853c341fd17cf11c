cmake_minimum_required(VERSION 3.25)
# MLIR's package configuration needs C.
project(mlir-plumb VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(MLIR REQUIRED CONFIG)
find_package(Eigen3 3.4 REQUIRED CONFIG)
find_package(GTest REQUIRED CONFIG)

include(cmake/Layers.cmake)
include(GoogleTest)
enable_testing()

# Each folder uses only those before it.
foreach(folder program oracles generators compiler runtime harness triage campaign
               tools fuzz properties tests)
  add_subdirectory(${folder})
endforeach()
