// PLUMB_PLANT=canonicalize fault=bypass op=arith.cmpi
// beside: cmpf-true-of-converted-integer
// wrong-result: the integer comparison that replaces the float one becomes its constant.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [false]]
} {
  func.func @f(%x: i1) -> i1 {
    %half = arith.constant 0.5 : f32
    %0 = arith.uitofp %x : i1 to f32
    %1 = arith.cmpf olt, %0, %half : f32
    return %1 : i1
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)"
    }
  }
#-}
