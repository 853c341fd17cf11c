module attributes {
  plumb.format = 1,
  plumb.cause = "A target that can store a narrow type but not compute with it gets a store of the emulated 32-bit value.",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-gpu-to-spirv", site = "'spirv.Store' op mismatch",
     flags = ["no-Float16|no-Int16|no-Int8"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    []]
} {
  func.func @f() -> f16 {
    %cst = arith.constant 1.000000e+00 : f16
    return %cst : f16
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
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    []]
} {
  func.func @f() -> vector<1xi16> {
    %cst = arith.constant dense<-1> : vector<1xi16>
    return %cst : vector<1xi16>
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
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [1.0 : f32]]
} {
  func.func @f(%arg0: f32) -> i8 {
    %0 = arith.fptosi %arg0 : f32 to i8
    return %0 : i8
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
