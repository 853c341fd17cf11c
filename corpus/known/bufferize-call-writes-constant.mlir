module attributes {
  plumb.format = 1,
  plumb.cause = "A constant that a callee returns is written in place.",
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["func.call"], got = "crash|undefined|memory-error"}],
  plumb.inputs = [
    [-1 : i32, dense<[-5, -4]> : tensor<2xi32>, -26 : i32, 1 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32, %arg3: index, %arg4: i32) -> tensor<2xi32> {
    %0:2 = call @g0(%arg0, %arg1, %arg2) : (i32, tensor<2xi32>, i32) -> (i32, tensor<2xi32>)
    %inserted = tensor.insert %arg4 into %0#1[%arg3] : tensor<2xi32>
    return %inserted : tensor<2xi32>
  }
  func.func private @g0(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32) -> (i32, tensor<2xi32>) {
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant dense<[-1, 3]> : tensor<2xi32>
    return %c2_i32, %cst : i32, tensor<2xi32>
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
