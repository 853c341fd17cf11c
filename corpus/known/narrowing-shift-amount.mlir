module attributes {
  plumb.format = 1,
  plumb.cause = "A shift is narrowed to a type of fewer bits than it shifts by.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/218495",
  plumb.catalogue = {actual = "140734179615504", expected = "1", input = "ordinary", releases = "20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "arith-int-range-narrowing",
  plumb.match = [
    {kind = "wrong-code", step = "arith-int-range-narrowing",
     ops = ["arith.shrui|arith.shrsi|arith.shli"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> index {
    %c-50 = arith.constant -50 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minsi %c-50, %c1 : index
    %c63 = arith.constant 63 : index
    %1 = arith.shrui %0, %c63 : index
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
