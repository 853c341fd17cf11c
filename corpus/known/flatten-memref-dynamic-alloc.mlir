module attributes {
  plumb.format = 1,
  plumb.cause = "The flat allocation is not given its dynamic size.",
  plumb.catalogue = {actual = "'memref.alloc' op incorrect number of dynamic sizes, has N, expected N", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "flatten-memref",
  plumb.match = [
    {kind = "invalid-ir", step = "flatten-memref", site = "incorrect number of dynamic sizes"}],
  plumb.inputs = [
    [4 : index, 4 : index]]
} {
  func.func @f(%arg0: index, %arg1: index) -> memref<?x3x?xi32> {
    %alloc = memref.alloc(%arg0, %arg1) : memref<?x3x?xi32>
    return %alloc : memref<?x3x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
