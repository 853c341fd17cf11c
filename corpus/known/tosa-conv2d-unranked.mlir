module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of conv2d takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang|invalid-ir", step = "tosa-to-linalg-named", ops = ["tosa.conv2d"],
     types = ["unranked"]}],
  plumb.verdict = "crash",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi8>, dense<1> : tensor<1x1x1x1xi8>, dense<-50> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1x1x1x1xi8>, %arg2: tensor<1xi32>) -> tensor<*xi32> {
    %0 = "tosa.const"() <{values = dense<13> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<20> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.conv2d %arg0, %arg1, %arg2, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>
    return %2 : tensor<*xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
