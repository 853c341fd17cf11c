module attributes {
  plumb.format = 1,
  plumb.cause = "The emulation of remsi takes the least integer for a positive one, as it equals its own absolute value.",
  plumb.catalogue = {actual = "41", expected = "-41", input = "special-value", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "wrong-code", step = "convert-gpu-to-spirv", ops = ["arith.remsi"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [-2147483648 : i32, 57 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.remsi %arg0, %arg1 : i32
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
