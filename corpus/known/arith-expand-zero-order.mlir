module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of maximumf and minimumf does not order -0.0 below +0.0.",
  plumb.verdict = "zero-sign",
  plumb.step = "arith-expand",
  plumb.inputs = [
    [0.0 : f32, -0.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.maximumf %arg0, %arg1 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
