module attributes {
  plumb.format = 1,
  plumb.cause = "The mask of a vector.mask replaces the mask that the transfer in it already has.",
  plumb.verdict = "wrong-result",
  plumb.step = "lower-vector-mask",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "lower-vector-mask|transform.apply_patterns.vector.lower_masked_transfers",
     ops = ["vector.mask", "vector.transfer_*"], flags = ["masked"]}],
  plumb.inputs = [
    [0 : index, dense<1.0> : vector<1xf32>, dense<[-1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, 0.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0]> : tensor<16xf32>, dense<false> : vector<1xi1>, dense<true> : vector<1xi1>]]
} {
  func.func @f(%arg0: index, %arg1: vector<1xf32>, %arg2: tensor<16xf32>, %arg3: vector<1xi1>, %arg4: vector<1xi1>) -> tensor<16xf32> {
    %0 = vector.mask %arg4 { vector.transfer_write %arg1, %arg2[%arg0], %arg3 {in_bounds = [true]} : vector<1xf32>, tensor<16xf32> } : vector<1xi1> -> tensor<16xf32>
    return %0 : tensor<16xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
