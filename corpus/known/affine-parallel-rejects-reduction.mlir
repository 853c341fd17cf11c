module attributes {
  plumb.format = 1,
  plumb.cause = "A minimum or a maximum becomes a reduction of affine.parallel that its verifier rejects on signless integers.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189480",
  plumb.catalogue = {actual = "'affine.parallel' op result type cannot match reduction attribute", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-parallelize",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-parallelize",
     site = "result type cannot match reduction attribute"}],
  plumb.inputs = [
    [3 : i32, 5 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = arith.minsi %arg3, %arg1 : i32
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
