module attributes {
  plumb.format = 1,
  plumb.cause = "A store is hoisted out of a loop that may have no iterations.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189165",
  plumb.catalogue = {actual = "3.0", expected = "1.5", input = "ordinary", releases = "22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-invariant-code-motion",
     ops = ["affine.for", "affine.store|affine.vector_store|affine.load"], types = ["index"],
     without = ["func.call|memref.copy"]}],
  plumb.inputs = [
    [dense<[[-0.5], [1.5], [0.0], [2.5], [0.5]]> : tensor<5x1xf32>, 1 : index, 3.0 : f32]]
} {
  func.func @f(%arg0: memref<5x1xf32>, %arg1: index, %arg2: f32) {
    affine.for %arg3 = 1 to %arg1 {
      affine.store %arg2, %arg0[1, 0] : memref<5x1xf32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
