// What `npu.leaky_relu` means for one element.
func.func @npu.leaky_relu(%x: f32, %slope: f32 {plumb.attribute = "slope"}) -> f32 {
  %zero = arith.constant 0.0 : f32
  %negative = arith.cmpf olt, %x, %zero : f32
  %scaled = arith.mulf %x, %slope : f32
  %y = arith.select %negative, %scaled, %x : f32
  return %y : f32
}
