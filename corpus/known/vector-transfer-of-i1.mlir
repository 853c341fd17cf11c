module attributes {
  plumb.format = 1,
  plumb.cause = "A memref holds an i1 in each byte, but a vector transfer packs eight into one.",
  plumb.inputs = [
    [dense<true> : tensor<2xi1>, dense<[true, false]> : vector<2xi1>]]
} {
  func.func @f(%arg0: tensor<2xi1>, %arg1: vector<2xi1>) -> tensor<2xi1> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0] : vector<2xi1>, tensor<2xi1>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[false, false, true, false, false, false, true, true, false, false]> : tensor<10xi1>, true, 0 : index]]
} {
  func.func @f(%arg0: tensor<10xi1>, %arg1: i1, %arg2: index) -> vector<10xi1> {
    %0 = vector.transfer_read %arg0[%arg2], %arg1 {in_bounds = [true]} : tensor<10xi1>, vector<10xi1>
    return %0 : vector<10xi1>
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
