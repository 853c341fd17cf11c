// PLUMB_PLANT=convert-vector-to-llvm fault=swap op=llvm.intr.vector.reduce.fmaximum to=llvm.intr.vector.reduce.fminimum
// beside: masked-min-max-neutral
// wrong-result: the lanes are reduced to their minimum, although none is masked off.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [0.5 : f32, dense<[1.0, 2.0]> : vector<2xf32>, dense<true> : vector<2xi1>]]
} {
  func.func @f(%start: f32, %x: vector<2xf32>, %mask: vector<2xi1>) -> f32 {
    %0 = vector.mask %mask { vector.reduction <maximumf>, %x, %start : vector<2xf32> into f32 } : vector<2xi1> -> f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)"
    }
  }
#-}
