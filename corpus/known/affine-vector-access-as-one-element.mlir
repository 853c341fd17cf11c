module attributes {
  plumb.format = 1,
  plumb.cause = "The affine analyses count an affine.vector_load or vector_store as an access of its first element.",
  plumb.catalogue = {actual = "the run is undefined: affine.vector_store: a race between turns of a parallel loop", expected = "a defined result", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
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

// -----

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

// -----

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
