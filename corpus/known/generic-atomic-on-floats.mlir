module attributes {
  plumb.format = 1
} {
  func.func @generic_atomic_rmw(%arg0: memref<1x2xf32>, %arg1: index, %arg2: index) -> f32 {
    %0 = memref.generic_atomic_rmw %arg0[%arg1, %arg2] : memref<1x2xf32> {
    ^bb0(%arg3: f32):
      %cst = arith.constant 1.000000e+00 : f32
      memref.atomic_yield %cst : f32
    } {index_attr = 8 : index}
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
