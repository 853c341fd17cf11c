module attributes {
  plumb.format = 1,
  plumb.cause = "DropPadUnitDims replaces a pad by a value of another type.",
  plumb.catalogue = {actual = "type of return operand N (T) doesn't match function result type (T)", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.match = [
    {kind = "invalid-ir", step = "linalg-fold-unit-extent-dims", ops = ["tensor.pad"],
     types = ["dynamic"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<1> : tensor<1x1x1xi32>, 1 : index, 0 : index, 0 : index, 0 : index, 0 : i32]]
} {
  func.func @f(%arg0: tensor<1x1x1xi32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: i32) -> tensor<?x?x2xi32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%c0, %arg4, %arg2] high[%c0_0, %arg3, %arg1] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg5 : i32
    } : tensor<1x1x1xi32> to tensor<?x?x2xi32>
    return %padded : tensor<?x?x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, -1.0 : f32]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: f32) -> tensor<?x1xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%c0, %c0_0] high[%c1, %c0_1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<1x1xf32> to tensor<?x1xf32>
    return %padded : tensor<?x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
