plumb_layer(runtime USES plumb_oracles ${PLUMB_LLVM_JIT})
