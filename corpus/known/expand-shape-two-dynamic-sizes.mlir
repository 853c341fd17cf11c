module attributes {
  plumb.format = 1,
  plumb.cause = "expand-strided-metadata crashes on an expand_shape with two dynamic sizes in one group.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/186830",
  plumb.verdict = "crash",
  plumb.step = "expand-strided-metadata",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x?xf32>) -> tensor<1xf32> {
    %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
    %1 = tosa.reshape %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<1>) -> tensor<?xf32>
    %2 = tosa.abs %1 : (tensor<?xf32>) -> tensor<1xf32>
    return %2 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor),linalg-fold-unit-extent-dims,linalg-fuse-elementwise-ops,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-linalg-to-loops,expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "expand-strided-metadata",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x?xf32>) -> tensor<1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.reshape %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<1x?xf32>
    %2 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %3 = tosa.add %2, %1 : (tensor<1x1xf32>, tensor<1x?xf32>) -> tensor<1x1xf32>
    return %3 : tensor<1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor),linalg-fold-unit-extent-dims,linalg-fuse-elementwise-ops,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-linalg-to-loops,expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "expand-strided-metadata",
  plumb.inputs = [
    [dense<[[[1.0, 2.0]]]> : tensor<1x1x2xf32>, dense<1.0> : tensor<1x1x1xf32>]]
} {
  func.func @f(%arg0: tensor<?x1x?xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<2x1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, -1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.reshape %arg0, %0 : (tensor<?x1x?xf32>, !tosa.shape<3>) -> tensor<1x2x1xf32>
    %2 = tosa.const_shape  {values = dense<[-1, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.reshape %1, %2 : (tensor<1x2x1xf32>, !tosa.shape<3>) -> tensor<?x1x1xf32>
    %4 = tosa.add %arg1, %3 : (tensor<1x1x1xf32>, tensor<?x1x1xf32>) -> tensor<2x1x1xf32>
    return %4 : tensor<2x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-tensor),linalg-fold-unit-extent-dims,linalg-fuse-elementwise-ops,one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-linalg-to-loops,expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
