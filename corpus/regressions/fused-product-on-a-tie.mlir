module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [-1.26866045e+33 : f32, 2.5 : f32, 1.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
    %0 = math.fma %arg0, %arg1, %arg2 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
