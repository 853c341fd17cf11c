module attributes {
  plumb.format = 1,
  plumb.cause = "fpowi on vectors is lowered to llvm.intr.powi, whose exponent must be a scalar.",
  plumb.upstream = "https://github.com/iree-org/iree/issues/16906",
  plumb.catalogue = {actual = "'llvm.intr.powi' op operand #N must be signless integer, but got T", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "closed, downstream", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", ops = ["math.fpowi"],
     site = "llvm.intr.powi"}],
  plumb.inputs = [
    [dense<2.0> : vector<1xf32>, dense<3> : vector<1xi32>]]
} {
  func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi32>) -> vector<1xf32> {
    %0 = math.fpowi %arg0, %arg1 : vector<1xf32>, vector<1xi32>
    return %0 : vector<1xf32>
  }
}
