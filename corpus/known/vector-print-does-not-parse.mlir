module attributes {
  plumb.format = 1,
  plumb.cause = "A vector.print of punctuation alone is printed so that the next op is read as its operand.",
  plumb.catalogue = {actual = "the output does not parse: expected ':'", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-scf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-scf|convert-scf-to-cf",
     site = "the output does not parse", ops = ["vector.print"]}],
  plumb.inputs = [
    [dense<1.0> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    vector.print %arg0 : vector<1xf32>
    %0 = arith.addf %arg0, %arg0 : vector<1xf32>
    return %0 : vector<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
