module attributes {
  plumb.format = 1,
  plumb.cause = "A use of the outer loop's carried value in the inner body becomes a use of the inner loop's.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/216289",
  plumb.catalogue = {actual = "96", expected = "54", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce",
     ops = ["scf.for", "scf.for"],
     flags = ["carries"],
     without = ["huge"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<0> : tensor<1xi32>, 6 : i32, 2 : i32, 3 : i32, 2 : i32, dense<0> : tensor<1xi32>, 1 : i32, 0 : i32]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: tensor<1xi32>, %arg7: i32, %arg8: i32) -> i32 {
    %0:3 = scf.for %arg9 = %arg8 to %arg3 step %arg7 iter_args(%arg10 = %arg0, %arg11 = %arg1, %arg12 = %arg2) -> (tensor<1xi32>, tensor<1xi32>, i32)  : i32 {
      %1:3 = scf.for %arg13 = %arg8 to %arg4 step %arg5 iter_args(%arg14 = %arg10, %arg15 = %arg11, %arg16 = %arg12) -> (tensor<1xi32>, tensor<1xi32>, i32)  : i32 {
        %2 = arith.addi %arg16, %arg12 : i32
        scf.yield %arg6, %arg11, %2 : tensor<1xi32>, tensor<1xi32>, i32
      }
      scf.yield %1#0, %1#1, %1#2 : tensor<1xi32>, tensor<1xi32>, i32
    }
    return %0#2 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
