module attributes {
  plumb.format = 1,
  plumb.cause = "Without 16-bit storage, a memref of f16 becomes half as many f32, but its loads and stores are not changed to match.",
  plumb.match = [
    {kind = "invalid-ir|residual-op", step = "convert-gpu-to-spirv",
     site = ["'spirv.Store' op mismatch", "'builtin.unrealized_conversion_cast' survives"],
     flags = ["no-StorageBuffer16BitAccess"]},
    {kind = "wrong-code", step = "convert-gpu-to-spirv",
     ops = ["arith.*|math.*|vector.*|linalg.*|tensor.*|tosa.*"], types = ["f16"],
     flags = ["no-Float16", "no-StorageBuffer16BitAccess"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [1.0 : f16, dense<0.0> : tensor<f16>]]
} {
  func.func @f(%arg0: f16, %arg1: tensor<f16>) -> tensor<f16> {
    %0 = linalg.generic {indexing_maps = [affine_map<() -> ()>, affine_map<() -> ()>], iterator_types = []} ins(%arg0 : f16) outs(%arg1 : tensor<f16>) {
    ^bb0(%in: f16, %out: f16):
      linalg.yield %in : f16
    } -> tensor<f16>
    return %0 : tensor<f16>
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
  plumb.verdict = "residual-op",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [1.0 : f16]]
} {
  func.func @f(%arg0: f16) -> f32 {
    %0 = arith.extf %arg0 : f16 to f32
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
  plumb.verdict = "memory-error",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float64, StorageBuffer8BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [0.5 : f16, 0.5 : f16]]
} {
  func.func @f(%arg0: f16, %arg1: f16) -> f16 {
    %0 = arith.addf %arg0, %arg1 : f16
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
