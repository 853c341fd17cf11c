module attributes {
  plumb.format = 1,
  plumb.cause = "The pass takes the input of a reshape for a ranked tensor.",
  plumb.verdict = "crash",
  plumb.step = "tosa-reduce-transposes",
  plumb.match = [
    {kind = "crash", step = "tosa-reduce-transposes", ops = ["tosa.reshape", "tosa.transpose"],
     types = ["unranked"]}],
  plumb.inputs = [
    [dense<-0.5> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[1, -1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %1 = tosa.reshape %arg0, %0 : (tensor<*xf32>, !tosa.shape<3>) -> tensor<1x1x1xf32>
    %2 = tosa.transpose %1 {perms = array<i32: 2, 0, 1>} : (tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    return %2 : tensor<1x1x1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-reduce-transposes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
