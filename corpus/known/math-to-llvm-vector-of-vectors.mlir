module attributes {
  plumb.format = 1,
  plumb.cause = "math.sincos and the tests of a float class are lowered without unrolling a vector of several dimensions.",
  plumb.catalogue = {actual = "'llvm.intr.is.fpclass' op operand #N must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got '!llvm.array<N x T", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "math.sincos is lowered without unrolling a vector of several dimensions.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "'llvm.intr.sincos' op operand"}],
  plumb.inputs = [
    [dense<1.0> : vector<1x1xf32>]]
} {
  func.func @f(%arg0: vector<1x1xf32>) -> vector<1x1xf32> {
    %sin, %cos = math.sincos %arg0 : vector<1x1xf32>
    return %cos : vector<1x1xf32>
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
