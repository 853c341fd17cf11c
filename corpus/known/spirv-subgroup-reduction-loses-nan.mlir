module attributes {
  plumb.format = 1,
  plumb.cause = "A gpu.subgroup_reduce of floats becomes a bare GroupNonUniformFMax or FMin, which drops NaN, is undefined for nothing but NaN, and does not order zeros.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/73423",
  plumb.catalogue = {actual = "1.0", expected = "nan", input = "special-value", releases = "20 21 22", report = "a TODO of merged code", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "wrong-code", step = "convert-gpu-to-spirv", ops = ["vector.reduction|vector.multi_reduction"],
     flags = ["subgroups", "maximumf|minimumf|maxnumf|minnumf"], expected = "nan"},
    {kind = "zero-sign", step = "convert-gpu-to-spirv", ops = ["vector.reduction|vector.multi_reduction"],
     flags = ["subgroups", "maximumf|minimumf"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[1.0, 0x7FC00000]> : vector<2xf32>]],
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess, GroupNonUniformArithmetic], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>
} {
  func.func @f(%arg0: vector<2xf32>) -> f32 {
    %0 = vector.reduction <maximumf>, %arg0 : vector<2xf32> into f32
    return %0 : f32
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess, GroupNonUniformArithmetic], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<0xFFC00001> : vector<2xf32>]]
} {
  func.func @f(%arg0: vector<2xf32>) -> f32 {
    %0 = vector.reduction <minnumf>, %arg0 : vector<2xf32> into f32
    return %0 : f32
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
