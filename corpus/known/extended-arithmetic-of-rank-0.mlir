module attributes {
  plumb.format = 1,
  plumb.cause = "An extended addition or multiplication on vectors of rank 0 is lowered with unconverted types.",
  plumb.catalogue = {actual = "'llvm.extractvalue' op result #N must be LLVM dialect-compatible type, but got T", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "'llvm.extractvalue' op result",
     ops = ["arith.addui_extended|arith.mul*"]}],
  plumb.inputs = [
    [dense<-1> : vector<i32>, dense<2> : vector<i32>]]
} {
  func.func @f(%arg0: vector<i32>, %arg1: vector<i32>) -> vector<i1> {
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : vector<i32>, vector<i1>
    return %overflow : vector<i1>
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
