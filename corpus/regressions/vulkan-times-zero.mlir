// Lavapipe folds x * 0 whatever it is told.
module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<0x7FC00000> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    %cst = arith.constant dense<0.000000e+00> : vector<1xf32>
    %0 = arith.mulf %arg0, %cst : vector<1xf32>
    return %0 : vector<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
