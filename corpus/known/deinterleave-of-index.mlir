module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering of vector.deinterleave builds a poison operand of the unconverted type.",
  plumb.catalogue = {actual = "'llvm.shufflevector' op operand #N must be LLVM dialect-compatible vector type, but got T", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-llvm",
     site = "must be LLVM dialect-compatible", ops = ["vector.deinterleave"], types = ["index"]}],
  plumb.inputs = [
    [dense<[1, 2]> : vector<2xindex>]]
} {
  func.func @f(%arg0: vector<2xindex>) -> vector<1xindex> {
    %res1, %res2 = vector.deinterleave %arg0 : vector<2xindex> -> vector<1xindex>
    return %res2 : vector<1xindex>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
