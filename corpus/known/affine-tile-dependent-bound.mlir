module attributes {
  plumb.format = 1,
  plumb.cause = "A loop's bound that depends on the outer index is put on a tile loop, outside that index.",
  plumb.catalogue = {actual = "operand #N does not dominate this use", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "affine-loop-tile",
  plumb.match = [
    {kind = "invalid-ir", step = "affine-loop-tile", site = "does not dominate this use", ops = ["affine.for", "affine.for"]}],
  plumb.inputs = [
    [0 : index, 0 : index, 3.0 : f32]]
} {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
    affine.for %arg3 = %arg0 to %arg1 {
      affine.for %arg4 = -1 to min affine_map<(d0) -> (d0 + 1, 1)>(%arg3) step 4 {
        %alloc = memref.alloc() : memref<4x5xf32>
        affine.store %arg2, %alloc[%arg3, %arg3] : memref<4x5xf32>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-normalize),canonicalize,func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
