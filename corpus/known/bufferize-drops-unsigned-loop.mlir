module attributes {
  plumb.format = 1,
  plumb.cause = "A loop on tensors loses its unsigned comparison.",
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.for"], flags = ["unsigned"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5]> : tensor<5xi32>]]
} {
  func.func @f(%arg0: tensor<5xi32>) -> tensor<5xi32> {
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg1 = %c-1_i32 to %c1_i32 step %c1_i32 iter_args(%arg2 = %arg0) -> (tensor<5xi32>)  : i32 {
      scf.yield %arg0 : tensor<5xi32>
    }
    return %0 : tensor<5xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
