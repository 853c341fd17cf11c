plumb_layer(compiler USES plumb_process plumb_MLIR)
target_include_directories(plumb_compiler SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS})
set_source_files_properties(linked/Build.cpp PROPERTIES
  COMPILE_DEFINITIONS PLUMB_PACKAGED_BUILD_ID="${PLUMB_PACKAGED_BUILD_ID}")
# Its `Type` is MLIR's.
set_source_files_properties(spirv/DriverGuards.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
