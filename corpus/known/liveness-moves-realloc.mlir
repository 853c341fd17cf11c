module attributes {
  plumb.format = 1,
  plumb.cause = "A realloc is taken for a dealloc, and moved past the uses of its result.",
  plumb.catalogue = {actual = "operand #N does not dominate this use", expected = "valid IR", input = "exotic", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "optimize-allocation-liveness",
  plumb.match = [
    {kind = "invalid-ir", step = "optimize-allocation-liveness", site = "does not dominate this use", ops = ["memref.realloc"]}],
  plumb.inputs = [
    [1 : i32]]
} {
  func.func @f(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func private @g0_twin(%arg0: i32, %arg1: memref<5xi1>) -> i32 {
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<5xi1>
    %0 = memref.realloc %alloc : memref<5xi1> to memref<5xi1>
    %1 = affine.load %0[0] : memref<5xi1>
    %2 = arith.addi %1, %false : i1
    %3 = arith.subi %2, %1 : i1
    affine.store %3, %arg1[%c0] : memref<5xi1>
    %c3_i32 = arith.constant 3 : i32
    return %c3_i32 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
