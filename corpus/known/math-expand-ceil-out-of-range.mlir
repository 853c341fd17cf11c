module attributes {
  plumb.format = 1,
  plumb.cause = "The expansion of ceil goes through i64, also for NaN and for values beyond it.",
  plumb.inputs = [
    [0x7FC00000 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.ceil %arg0 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [-3.404002e+24 : f32]]
} {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.ceil %arg0 : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
