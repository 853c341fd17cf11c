module attributes {
  plumb.format = 1,
  plumb.cause = "Unroll-and-jam takes each carried value for a reduction that starts from its neutral element.",
  plumb.catalogue = {actual = "-4", expected = "-1", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-unroll-jam",
     ops = ["affine.for", "arith.add*|arith.mul*|arith.xori"], flags = ["carries"]}],
  plumb.inputs = [
    [-1 : i32, -1 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> i32 {
    %0 = affine.for %arg3 = -1 to %arg1 step 3 iter_args(%arg4 = %arg0) -> (i32) {
      %1 = arith.addi %arg4, %arg2 : i32
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A carried value that is no reduction is split among the copies, and the first copy gives the result.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll-jam",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-unroll-jam", ops = ["affine.for"], flags = ["carries"]}],
  plumb.inputs = [
    [1 : i32, dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi32>]]
} {
  func.func @f(%arg0: i32, %arg1: memref<9xi32>) -> i32 {
    %0 = affine.for %arg2 = 1 to 9 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = affine.load %arg1[%arg2] : memref<9xi32>
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
