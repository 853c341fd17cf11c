module attributes {
  plumb.format = 1,
  plumb.cause = "A memref holds an i1 in each byte, but a vector transfer packs eight into one.",
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<[false, true]> : tensor<2xi1>, true]]
} {
  func.func @f(%arg0: tensor<2xi1>, %arg1: i1) -> vector<2xi1> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<2xi1>, vector<2xi1>
    return %0 : vector<2xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<false> : vector<2xi1>, dense<true> : tensor<2xi1>]]
} {
  func.func @f(%arg0: vector<2xi1>, %arg1: tensor<2xi1>) -> tensor<2xi1> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] : vector<2xi1>, tensor<2xi1>
    return %0 : tensor<2xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
