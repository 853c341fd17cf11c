module attributes {
  plumb.format = 1,
  plumb.cause = "Tiling looks only at affine accesses, and reorders ops with other effects.",
  plumb.catalogue = {actual = "1", expected = "2", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-tile",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-tile|affine-loop-unroll-jam",
     ops = ["affine.for", "affine.for", "vector.print|func.call|memref.store|memref.copy|memref.atomic_rmw"]}],
  plumb.inputs = [
    [6 : index, dense<[[3, 3, 2, 1, 2, 2], [2, 2, 3, 2, 2, 1], [3, 1, 3, 1, 2, 3], [1, 2, 1, 1, 3, 2], [2, 1, 3, 2, 3, 3], [3, 2, 3, 2, 1, 3]]> : tensor<6x6xi32>]]
} {
  func.func @f(%arg0: index, %arg1: memref<6x6xi32>) {
    affine.for %arg2 = 1 to 6 {
      affine.for %arg3 = 1 to min affine_map<()[s0] -> (s0, 6)>()[%arg0] {
        %c0 = arith.constant 0 : index
        %0 = affine.load %arg1[%arg3, %c0] : memref<6x6xi32>
        vector.print %0 : i32
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
