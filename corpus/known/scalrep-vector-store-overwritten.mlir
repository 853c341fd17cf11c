module attributes {
  plumb.format = 1,
  plumb.cause = "A scalar store is taken to overwrite all of a vector store at the same subscripts.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-scalrep",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-scalrep",
     ops = ["affine.vector_store|affine.vector_load"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3]]> : tensor<1x3xi32>, dense<[-41, 44]> : vector<2xi32>, 1 : i32]]
} {
  func.func @f(%arg0: memref<1x3xi32>, %arg1: vector<2xi32>, %arg2: i32) {
    affine.vector_store %arg1, %arg0[0, 0] : memref<1x3xi32>, vector<2xi32>
    affine.store %arg2, %arg0[0, 0] : memref<1x3xi32>
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
