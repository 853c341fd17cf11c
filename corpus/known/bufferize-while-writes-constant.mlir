module attributes {
  plumb.format = 1,
  plumb.cause = "A constant that an scf.while yields is written in place in the next turn.",
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.while"]}],
  plumb.inputs = [
    [dense<5> : tensor<1xi32>, 1 : i32, 3 : i32, 0 : i32]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: i32, %arg2: i32, %arg3: i32) -> tensor<1xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %0:2 = scf.while (%arg4 = %arg3, %arg5 = %arg0) : (i32, tensor<1xi32>) -> (i32, tensor<1xi32>) {
      %mapped = linalg.map ins(%arg5, %arg0 : tensor<1xi32>, tensor<1xi32>) outs(%arg5 : tensor<1xi32>)
        (%in: i32, %in_0: i32, %init: i32) {
          %sum = arith.addi %in, %in_0 : i32
          linalg.yield %sum : i32
        }
      %1 = arith.cmpi slt, %arg4, %arg2 : i32
      scf.condition(%1) %arg4, %mapped : i32, tensor<1xi32>
    } do {
    ^bb0(%arg4: i32, %arg5: tensor<1xi32>):
      %1 = arith.addi %arg4, %arg1 : i32
      scf.yield %1, %cst : i32, tensor<1xi32>
    }
    return %0#1 : tensor<1xi32>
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
