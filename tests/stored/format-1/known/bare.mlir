// An entry with no inputs and no plumb attribute.
func.func @difference(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %x, %y : i32
  return %r : i32
}
{-# external_resources: { mlir_reproducer: { pipeline: "builtin.module(plant{fault=swap op=arith.subi to=arith.addi})" } } #-}
