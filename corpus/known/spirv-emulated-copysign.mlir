module attributes {
  plumb.format = 1,
  plumb.cause = "copysign of an emulated f16 casts the 32-bit value to an integer of 16 bits.",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-math-to-spirv", site = "'spirv.Bitcast' op mismatch",
     ops = ["math.copysign"], types = ["f16"], flags = ["no-Float16"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-math-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [1.0 : f16, 1.0 : f16]]
} {
  func.func @f(%arg0: f16, %arg1: f16) -> f16 {
    %0 = math.copysign %arg0, %arg1 : f16
    return %0 : f16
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
