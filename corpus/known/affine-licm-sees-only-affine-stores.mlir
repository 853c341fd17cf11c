module attributes {
  plumb.format = 1,
  plumb.cause = "A load is hoisted past a call, a copy or a store to another view, although that writes its buffer.",
  plumb.catalogue = {actual = "3.0", expected = "0.5", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code", step = "affine-loop-invariant-code-motion",
     ops = ["memref.expand_shape|memref.collapse_shape|memref.subview", "affine.load",
            "affine.store"]}],
  plumb.inputs = [
    [dense<[0.5, -1.0, -1.5, 0.5, -1.0, 0.5, 1.5, 3.0, 0.5, 2.0, 1.0, 1.0]> : tensor<12xf32>, dense<3.0> : tensor<f32>, dense<[0.0, -1.5, -2.0, 0.0, -1.5, 0.0, 0.0, 0.0, -2.5, -1.0, -2.0, -2.0]> : tensor<12xf32>, 0 : index]]
} {
  func.func @f(%arg0: memref<12xf32>, %arg1: memref<f32>, %arg2: memref<12xf32>, %arg3: index) -> memref<1xf32> {
    %expand_shape = memref.expand_shape %arg1 [] output_shape [1] : memref<f32> into memref<1xf32>
    affine.for %arg4 = 0 to 12 {
      %0 = affine.load %arg0[%arg4] : memref<12xf32>
      affine.store %0, %arg1[] : memref<f32>
      %1 = affine.load %expand_shape[%arg3] : memref<1xf32>
      affine.store %1, %arg2[%arg4] : memref<12xf32>
    }
    return %expand_shape : memref<1xf32>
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
  plumb.cause = "A load is hoisted past a call or a copy that writes its buffer.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-invariant-code-motion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-invariant-code-motion",
     ops = ["affine.for", "affine.load|affine.store|affine.vector_*", "func.call|memref.*|vector.*"]}],
  plumb.inputs = [
    [-28 : i32, 3 : index, dense<[1, 2, 3, 4, 5]> : tensor<5xi32>, dense<[8, -41]> : tensor<2xi32>, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: memref<5xi32>, %arg3: memref<2xi32, strided<[1], offset: ?>>, %arg4: i32) -> i32 {
    affine.for %arg5 = 0 to %arg1 {
      %0 = affine.load %arg3[0] : memref<2xi32, strided<[1], offset: ?>>
      affine.store %0, %arg2[0] : memref<5xi32>
      %1 = func.call @g0(%arg0, %arg3, %arg4) : (i32, memref<2xi32, strided<[1], offset: ?>>, i32) -> i32
    }
    return %arg0 : i32
  }
  func.func private @g0(%arg0: i32, %arg1: memref<2xi32, strided<[1], offset: ?>>, %arg2: i32) -> i32 {
    %c6 = arith.constant 6 : index
    %0 = arith.addi %arg0, %arg2 : i32
    affine.store %0, %arg1[0] : memref<2xi32, strided<[1], offset: ?>>
    %c8 = arith.constant 8 : index
    %alloc = memref.alloc(%c8) : memref<?xi32>
    %1 = affine.load %arg1[0] : memref<2xi32, strided<[1], offset: ?>>
    %2 = arith.addi %1, %arg2 : i32
    %3 = affine.load %alloc[symbol(%c6) - 2] : memref<?xi32>
    %4 = arith.xori %3, %2 : i32
    return %4 : i32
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
    {expected = "number", got = "number", kind = "wrong-code", ops = ["affine.for", "affine.load", "affine.store", "arith.select"], step = "affine-loop-invariant-code-motion", types = ["i1"]}],
  plumb.inputs = [
    [dense<1> : tensor<i32>, true, dense<-52> : tensor<i32>, 130 : i32, 1 : i32]]
} {
  func.func @f(%arg0: memref<i32>, %arg1: i1, %arg2: memref<i32>, %arg3: i32, %arg4: i32) -> i32 {
    affine.for %arg5 = 0 to 3 {
      %0 = arith.select %arg1, %arg0, %arg2 : memref<i32>
      %1 = affine.load %arg0[] : memref<i32>
      %2 = arith.muli %1, %arg3 : i32
      affine.store %2, %0[] : memref<i32>
    }
    return %arg4 : i32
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
