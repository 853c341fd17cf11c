module attributes {
  plumb.format = 1,
  plumb.cause = "DropPadUnitDims replaces a pad by a value of another type.",
  plumb.inputs = [
    [dense<-30> : tensor<1xi32>, 1 : i32]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%c0] high[%c0_0] {
    ^bb0(%arg2: index):
      tensor.yield %arg1 : i32
    } : tensor<1xi32> to tensor<?xi32>
    return %padded : tensor<?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims{use-rank-reducing-slices})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
