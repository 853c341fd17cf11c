module attributes {
  plumb.format = 1,
  plumb.cause = "A vector of one index becomes a scalar, but an insert into it still becomes a CompositeInsert.",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-gpu-to-spirv",
     site = "'spirv.CompositeInsert' op operand", types = ["index"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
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
