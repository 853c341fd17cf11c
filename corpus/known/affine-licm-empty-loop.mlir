module attributes {
  plumb.format = 1,
  plumb.cause = "A store is hoisted out of a loop that may have no iterations.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189165",
  plumb.catalogue = {actual = "3.0", expected = "1.5", input = "ordinary", releases = "19 20 21 22", report = "merged, for a part", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {expected = "number", flags = ["divides"], got = "number", kind = "wrong-code", ops = ["affine.for", "affine.vector_store"], step = "affine-loop-invariant-code-motion"}],
  plumb.inputs = [
    [dense<[1, 2, 3, 4, 5, 6, 7]> : tensor<7xi32>, dense<-42> : vector<1xi32>]]
} {
  func.func @f(%arg0: memref<7xi32>, %arg1: vector<1xi32>) {
    affine.for %arg2 = 0 to -1 {
      %c0 = arith.constant 0 : index
      affine.vector_store %arg1, %arg0[%c0 mod 4] : memref<7xi32>, vector<1xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {expected = "number", flags = ["steps"], got = "number", kind = "wrong-code", ops = ["affine.for", "affine.vector_store"], step = "affine-loop-invariant-code-motion"}],
  plumb.inputs = [
    [dense<[[1, 3, 1], [2, 2, 3], [1, 2, 1]]> : tensor<3x3xi32>, dense<3> : vector<1xi32>, 0 : index]]
} {
  func.func @f(%arg0: memref<3x3xi32>, %arg1: vector<1xi32>, %arg2: index) {
    affine.for %arg3 = -3 to -4 step 2 {
      affine.vector_store %arg1, %arg0[%arg2, 0] : memref<3x3xi32>, vector<1xi32>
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {expected = "number", flags = ["divides"], got = "number", kind = "wrong-code", ops = ["affine.for", "affine.store"], step = "affine-loop-invariant-code-motion"}],
  plumb.inputs = [
    [dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]> : tensor<6xf32>, 3.0 : f32]]
} {
  func.func @f(%arg0: memref<6xf32>, %arg1: f32) {
    affine.for %arg2 = 0 to 0 {
      %c0 = arith.constant 0 : index
      affine.store %arg1, %arg0[%c0 mod 6] : memref<6xf32>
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
