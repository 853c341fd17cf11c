module attributes {
  plumb.format = 1,
  plumb.cause = "Loops whose indices have different types are coalesced with no cast.",
  plumb.catalogue = {actual = "'arith.muli' op requires the same type for all operands and results", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-coalescing|transform.loop.coalesce",
     site = ["requires the same type for all operands", "requires all operands to have the same type", "must be variadic of index",
             "op operand #N must be signless"],
     ops = ["scf.for", "scf.for"]},
    {kind = "invalid-ir", step = "affine-loop-coalescing|transform.loop.coalesce",
     site = "upperBound, step} have same type", ops = ["scf.for", "scf.for"]}],
  plumb.inputs = [
    [3 : i8, 1 : i32, 5 : i32, 0 : i32, 1 : i8, 5 : i8, 1 : i32]]
} {
  func.func @f(%arg0: i8, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i8, %arg5: i8, %arg6: i32) -> i32 {
    %0 = scf.for %arg7 = %arg0 to %arg5 step %arg4 iter_args(%arg8 = %arg1) -> (i32)  : i8 {
      %1 = scf.for %arg9 = %arg3 to %arg2 step %arg6 iter_args(%arg10 = %arg8) -> (i32)  : i32 {
        scf.yield %arg10 : i32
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
