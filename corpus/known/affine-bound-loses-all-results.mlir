module attributes {
  plumb.format = 1,
  plumb.cause = "In an empty loop, each result of an inner loop's bound is taken for redundant.",
  plumb.catalogue = {actual = "'affine.for' op expected lower bound map to have at least one result", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "fold|canonicalize", site = "map to have at least one result"}],
  plumb.inputs = [
    [dense<[[1, 2], [3, 4], [5, 6], [7, 8]]> : tensor<4x2xi32>, 5 : i32]]
} {
  func.func @f(%arg0: memref<4x2xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 0 {
      affine.for %arg3 = max affine_map<(d0) -> (d0, 0)>(%arg2) to 4 {
        affine.store %arg1, %arg0[%arg3, %arg3 floordiv 2] : memref<4x2xi32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
