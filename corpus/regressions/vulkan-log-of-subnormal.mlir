// Lavapipe neither flushes this subnormal nor computes with it.
module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  plumb.inputs = [
    [1.0e-45 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.log %arg0 : f32
    return %0 : f32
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
