module attributes {
  plumb.format = 1,
  plumb.cause = "shrui of an emulated i8 or i16 shifts in the copies of its sign bit.",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int16, Int64, Float16, Float64, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [-1 : i8, 4 : i8]]
} {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = arith.shrui %arg0, %arg1 : i8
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
