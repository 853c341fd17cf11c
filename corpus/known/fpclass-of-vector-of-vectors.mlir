module attributes {
  plumb.format = 1,
  plumb.cause = "A test of a float class is lowered without unrolling a vector of several dimensions.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "'llvm.intr.is.fpclass' op operand"}],
  plumb.inputs = [
    [dense<1.0> : vector<1x1xf32>]]
} {
  func.func @f(%arg0: vector<1x1xf32>) -> vector<1x1xi1> {
    %0 = math.isfinite %arg0 : vector<1x1xf32>
    return %0 : vector<1x1xi1>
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
