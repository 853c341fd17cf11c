module attributes {
  plumb.format = 1,
  plumb.cause = "Two carried values that start from one value are mixed up between the unrolled loop and its remainder.",
  plumb.catalogue = {actual = "10", expected = "2", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-unroll",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "affine-loop-unroll|transform.loop.unroll",
     ops = ["affine.for"], flags = ["carries"]}],
  plumb.inputs = [
    [2 : i32, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0:2 = affine.for %arg2 = 0 to 5 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (i32, i32) {
      %1 = arith.addi %arg4, %arg1 : i32
      affine.yield %arg3, %1 : i32, i32
    }
    return %0#0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
