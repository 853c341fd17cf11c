module attributes {
  plumb.format = 1,
  plumb.cause = "The new bound of a loop over an integer type is computed with affine.apply.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/217909",
  plumb.catalogue = {actual = "'affine.apply' op operand #N must be variadic of index, but got T", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "scf-for-loop-peeling",
  plumb.match = [
    {kind = "invalid-ir", step = "scf-for-loop-peeling|transform.loop.peel",
     site = "must be variadic of index", ops = ["scf.for"]}],
  plumb.inputs = [
    [3 : i32, 4 : i32, 0.0 : f32, 1.0 : f32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: f32, %arg3: f32, %arg4: i32) -> f32 {
    %0 = scf.for %arg5 = %arg0 to %arg1 step %arg4 iter_args(%arg6 = %arg2) -> (f32)  : i32 {
      scf.yield %arg3 : f32
    }
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(scf-for-loop-peeling))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
