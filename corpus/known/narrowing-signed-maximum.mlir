module attributes {
  plumb.format = 1,
  plumb.cause = "A signed minimum or maximum of zero-extended values is taken in the narrow type, where they are negative.",
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing",
     ops = ["arith.maxsi|arith.minsi|arith.divsi|arith.remsi|arith.ceildivsi|arith.floordivsi"]}],
  plumb.inputs = [
    [-1 : i32]]
} {
  func.func @f(%arg0: i32) -> index {
    %0 = arith.index_castui %arg0 : i32 to index
    %c0 = arith.constant 0 : index
    %1 = arith.maxsi %c0, %0 : index
    return %1 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
