module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of transpose takes an unranked type for a ranked one.",
  plumb.match = [
    {kind = "crash|hang", step = "tosa-to-linalg-named", ops = ["tosa.transpose"],
     types = ["unranked"]}],
  plumb.verdict = "hang",
  plumb.step = "tosa-to-linalg-named",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>]]
} {
  func.func @f(%arg0: tensor<*xf32>) -> tensor<1x1xf32> {
    %0 = tosa.transpose %arg0 {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<1x1xf32>
    return %0 : tensor<1x1xf32>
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
