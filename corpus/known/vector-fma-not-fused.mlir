module attributes {
  plumb.format = 1,
  plumb.cause = "vector.fma promises llvm.fma, but becomes llvm.fmuladd, which LLVM may round twice.",
  plumb.catalogue = {actual = "1.125114", expected = "1.1251138", input = "ordinary", releases = "22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "llvm",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.constant", "vector.fma"], step = "llvm"}],
  plumb.optimize,
  plumb.inputs = [
    [dense<-1.0> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    %cst = arith.constant dense<-1.45777702> : vector<1xf32>
    %0 = vector.fma %cst, %cst, %arg0 : vector<1xf32>
    return %0 : vector<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
