plumb_layer(compiler USES plumb_oracles ${PLUMB_MLIR})
target_include_directories(plumb_compiler SYSTEM PUBLIC ${MLIR_INCLUDE_DIRS})
