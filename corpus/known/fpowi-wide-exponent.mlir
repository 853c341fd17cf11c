module attributes {
  plumb.format = 1,
  plumb.cause = "An exponent wider than 32 bits is handed to llvm.powi, which LLVM cannot select.",
  plumb.upstream = "https://github.com/llvm/torch-mlir/issues/4336",
  plumb.catalogue = {actual = "exit status N", expected = "valid IR", input = "ordinary", releases = "22", report = "open, downstream", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "llvm",
  plumb.match = [
    {kind = "crash", step = "llvm", site = "exit status", ops = ["math.fpowi"]}],
  plumb.inputs = [
    [1.0 : f32, 42 : i64]]
} {
  func.func @f(%arg0: f32, %arg1: i64) -> f32 {
    %0 = math.fpowi %arg0, %arg1 : f32, i64
    return %0 : f32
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
