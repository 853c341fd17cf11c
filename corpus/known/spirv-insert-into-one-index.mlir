module attributes {
  plumb.format = 1,
  plumb.cause = "A vector of one index becomes a scalar, but an insert into it still becomes a CompositeInsert.",
  plumb.catalogue = {actual = "'spirv.CompositeInsert' op operand #N must be vector of bool or N/N/N/N-bit integer or N/N/N-bit float or BFloatN values of length N/N/N/N/N or any SPIR-V array type or any SPIR-V runtime array type or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type or any SPIR-V tensorArm type, but got T", expected = "valid IR", input = "exotic", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-gpu-to-spirv",
     site = "'spirv.CompositeInsert' op operand", types = ["index"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [3 : index, dense<0> : vector<1xindex>]]
} {
  func.func @f(%arg0: index, %arg1: vector<1xindex>) -> vector<1xindex> {
    %0 = vector.insert %arg0, %arg1 [0] : index into vector<1xindex>
    return %0 : vector<1xindex>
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
