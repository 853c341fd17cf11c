plumb_layer(compiler USES plumb_oracles plumb_MLIR)
target_include_directories(plumb_compiler SYSTEM PUBLIC "$<BUILD_INTERFACE:${MLIR_INCLUDE_DIRS}>")
