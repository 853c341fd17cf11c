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
find_package(rapidcheck REQUIRED CONFIG)

option(PLUMB_VULKAN "Build the Vulkan runtime, if its headers and SPIRV-Tools are installed" ON)
if(PLUMB_VULKAN)
  find_path(PLUMB_VULKAN_HEADERS vulkan/vulkan.hpp)
  find_package(SPIRV-Tools QUIET CONFIG)
endif()

set(MLIR_PLUMB_KNOWN_DIR ${PROJECT_SOURCE_DIR}/corpus/known)
# The installed program finds the MLIR that it was built against.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(cmake/Layers.cmake)
include(cmake/AddTests.cmake)
include(GoogleTest)
enable_testing()

# Each folder uses only those before it.
foreach(folder program oracles edits generators process compiler runtime harness triage reports
               campaign api tools fuzz properties examples bench tests)
  add_subdirectory(${folder})
endforeach()

include(cmake/Install.cmake)
