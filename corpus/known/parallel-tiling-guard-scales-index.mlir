module attributes {
  plumb.format = 1,
  plumb.cause = "Without min and max bounds, the guard multiplies the inner index by the step once more, and so skips iterations.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/203798",
  plumb.catalogue = {actual = "7", expected = "2", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "scf-parallel-loop-tiling",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "scf-parallel-loop-tiling", ops = ["scf.parallel"],
     flags = ["no-min-max-bounds"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>, 0 : index, 8 : index, 2 : index, 2 : i32]]
} {
  func.func @f(%arg0: memref<8xi32>, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) {
    scf.parallel (%arg5) = (%arg1) to (%arg2) step (%arg3) {
      memref.store %arg4, %arg0[%arg5] : memref<8xi32>
      scf.reduce 
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=2 no-min-max-bounds})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
