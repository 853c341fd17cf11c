module attributes {
  plumb.format = 1,
  plumb.cause = "For a smaller buffer the branch that is never taken has a subview out of bounds.",
  plumb.catalogue = {actual = "slice along dimension N runs out-of-bounds: N >= N", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "expand-realloc",
  plumb.match = [
    {kind = "invalid-ir", step = "expand-realloc", site = "runs out-of-bounds", ops = ["memref.realloc"]}],
  plumb.inputs = [
    [dense<[0, -1, -1, -1, -1, -1, -1, -1]> : tensor<8xi32>]]
} {
  func.func @f(%arg0: memref<8xi32>) -> memref<7xi32> {
    %0 = memref.realloc %arg0 : memref<8xi32> to memref<7xi32>
    return %0 : memref<7xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
