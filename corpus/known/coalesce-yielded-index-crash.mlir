module attributes {
  plumb.format = 1,
  plumb.cause = "Coalescing crashes on an inner loop that yields its own index.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "crash", step = "affine-loop-coalescing|transform.loop.coalesce", site = "mlir::RewriterBase::replaceAllOpUsesWith", ops = ["scf.for", "scf.for"], flags = ["carries"]}],
  plumb.inputs = [
    [4 : i32, 23 : i32, 5 : i32, -1 : i32, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg5 = %arg3 to %arg0 step %arg4 iter_args(%arg6 = %arg1) -> (i32)  : i32 {
      %1 = scf.for %arg7 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg8 = %arg6) -> (i32)  : i32 {
        scf.yield %arg7 : i32
      }
      scf.yield %1 : i32
    }
    return %0 : i32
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
