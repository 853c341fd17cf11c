module attributes {
  plumb.format = 1,
  plumb.cause = "Inside an affine.if, a load is reused past a store to what may be the same element.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-scalrep",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-scalrep", ops = ["affine.if", "affine.load", "affine.store"]}],
  plumb.inputs = [
    [2 : index, 1 : i32, dense<[1, 2, 3]> : tensor<3xi32>, 0 : index, 1 : i32]]
} {
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<3xi32>, %arg3: index, %arg4: i32) -> i32 {
    %0 = affine.if affine_set<()[s0] : ((s0 ceildiv 6) * 4 - 1 == 0, s0 - 2 == 0)>()[%arg0] -> i32 {
      affine.yield %arg1 : i32
    } else {
      %1 = affine.load %arg2[0] : memref<3xi32>
      %2 = arith.addi %1, %arg4 : i32
      affine.store %2, %arg2[symbol(%arg3)] : memref<3xi32>
      %3 = affine.load %arg2[0] : memref<3xi32>
      affine.yield %3 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
