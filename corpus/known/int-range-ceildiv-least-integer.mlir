module attributes {
  plumb.format = 1,
  plumb.cause = "The range of a ceildivsi of the least integer is given the wrong sign.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/215696",
  plumb.catalogue = {actual = "1", expected = "-1", input = "special-value", releases = "16 17 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "int-range-optimizations",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "int-range-optimizations|arith-int-range-narrowing|arith-unsigned-when-equivalent", ops = ["arith.ceildivsi|index.ceildivs"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> i32 {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = arith.ceildivsi %c-2147483648_i32, %c2147483647_i32 : i32
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
