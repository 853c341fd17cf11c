module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [-0.7534520088038379 : f64, -5.0e-324 : f64, -5.0e-324 : f64]]
} {
  func.func @f(%arg0: f64, %arg1: f64, %arg2: f64) -> f64 {
    %0 = math.fma %arg0, %arg1, %arg2 : f64
    return %0 : f64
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
