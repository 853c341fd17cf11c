module attributes {
  plumb.format = 1,
  plumb.cause = "The pass interchanges the loops of a nest although a dependence forbids it.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-fusion",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-fusion",
     ops = ["affine.for", "affine.for", "affine.load", "affine.store"]}],
  plumb.inputs = [
    [dense<[[-4294967297, 7, 1], [1, -1, 1], [0, 20, 1]]> : tensor<3x3xindex>]]
} {
  func.func @f(%arg0: memref<3x3xindex>) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 1 to 3 {
        %0 = affine.load %arg0[0, %arg2 - 1] : memref<3x3xindex>
        %1 = affine.load %arg0[%arg1, %arg2] : memref<3x3xindex>
        %2 = arith.muli %0, %1 : index
        affine.store %2, %arg0[%arg1, %arg2] : memref<3x3xindex>
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}),func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
