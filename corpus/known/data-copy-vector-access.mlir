module attributes {
  plumb.format = 1,
  plumb.cause = "A vector access counts as an access of one element, so the fast buffer is too small.",
  plumb.verdict = "memory-error",
  plumb.step = "affine-data-copy-generate",
  plumb.match = [
    {kind = "wrong-code|invalid-ir", step = "affine-data-copy-generate",
     ops = ["affine.vector_store|affine.vector_load"]}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>, dense<46> : vector<2xi32>]]
} {
  func.func @f(%m: memref<8xi32>, %v: vector<2xi32>) {
    affine.for %i = 2 to 5 {
      %0 = affine.load %m[%i] : memref<8xi32>
      affine.vector_store %v, %m[%i] : memref<8xi32>, vector<2xi32>
      affine.store %0, %m[%i] : memref<8xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma=false fast-mem-space=0}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
