module attributes {
  plumb.format = 1,
  plumb.cause = "truncf to an emulated f16 is dropped, so the value is not rounded.",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "convert-gpu-to-spirv",
     ops = ["arith.truncf|arith.sitofp|arith.uitofp|tosa.cast"], types = ["f16"],
     flags = ["no-Float16"]}],
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<1.2749695> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    %0 = arith.truncf %arg0 : vector<1xf32> to vector<1xf16>
    %1 = arith.extf %0 : vector<1xf16> to vector<1xf32>
    return %1 : vector<1xf32>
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
