module attributes {
  plumb.format = 1,
  plumb.cause = "LLVM converts an integer to bf16 through f32, and so rounds twice.",
  plumb.catalogue = {actual = "4294967296.0", expected = "4278190080.0", input = "special-value", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.uitofp"], step = "convert-to-llvm", types = ["bf16"]}],
  plumb.inputs = [
    [-8388736 : i32]]
} {
  func.func @f(%arg0: i32) -> bf16 {
    %0 = arith.uitofp %arg0 : i32 to bf16
    return %0 : bf16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.sitofp"], step = "convert-to-llvm", types = ["bf16", "i64"]}],
  plumb.inputs = [
    [7692148142577287168 : i64]]
} {
  func.func @f(%arg0: i64) -> bf16 {
    %0 = arith.sitofp %arg0 : i64 to bf16
    return %0 : bf16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
