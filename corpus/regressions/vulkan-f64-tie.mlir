// Lavapipe 22 rounds an f64 tie towards zero.
module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  plumb.inputs = [
    [-1.5 : f64]]
} {
  func.func @f(%arg0: f64) -> f64 {
    %0 = math.roundeven %arg0 : f64
    return %0 : f64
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
