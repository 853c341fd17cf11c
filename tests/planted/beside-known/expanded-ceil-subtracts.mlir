// PLUMB_PLANT=math-expand-ops fault=swap op=arith.addf to=arith.subf
// beside: math-expand-ceil-out-of-range
// wrong-result: the expansion steps down from the truncated value, and not up.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [2.5 : f32]]
} {
  func.func @f(%x: f32) -> f32 {
    %0 = math.ceil %x : f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)"
    }
  }
#-}
