module attributes {
  plumb.format = 1,
  plumb.cause = "A generic atomic update of a float becomes a cmpxchg, which takes no float.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/194300",
  plumb.catalogue = {actual = "'llvm.cmpxchg' op operand #N must be signless integer or LLVM pointer type, but got T", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "'llvm.cmpxchg' op operand", ops = ["memref.generic_atomic_rmw"]}]
} {
  func.func @generic_atomic_rmw(%arg0: memref<1x2xf32>, %arg1: index, %arg2: index) -> f32 {
    %0 = memref.generic_atomic_rmw %arg0[%arg1, %arg2] : memref<1x2xf32> {
    ^bb0(%arg3: f32):
      %cst = arith.constant 1.000000e+00 : f32
      memref.atomic_yield %cst : f32
    } {index_attr = 8 : index}
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
