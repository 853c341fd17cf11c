module attributes {
  plumb.format = 1,
  plumb.cause = "A vector access counts as an access of its first element, so turns that overlap are made parallel.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-parallelize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-parallelize", ops = ["affine.for", "affine.vector_store|affine.vector_load"]}],
  plumb.inputs = [
    [dense<0> : tensor<4xi32>, dense<[1, 2]> : vector<2xi32>]]
} {
  func.func @f(%arg0: memref<4xi32>, %arg1: vector<2xi32>) {
    affine.for %i = 0 to 3 {
      affine.vector_store %arg1, %arg0[%i] : memref<4xi32>, vector<2xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
