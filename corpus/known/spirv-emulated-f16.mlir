module attributes {
  plumb.format = 1,
  plumb.cause = "Where a target lacks f16 or another narrow type, the conversion widens the type, but not the loads, stores and casts that depend on its width.",
  plumb.catalogue = {actual = "a write past the end of a buffer", expected = "a defined result", input = "ordinary", releases = "20 21 22", report = "none", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "truncf to an emulated f16 is dropped, so the value is not rounded.",
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "convert-gpu-to-spirv",
     ops = ["arith.truncf|arith.sitofp|arith.uitofp|tosa.cast"], types = ["f16"],
     flags = ["no-Float16"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "Without 16-bit storage, a memref of f16 becomes half as many f32, but its loads and stores are not changed to match.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "invalid-ir|residual-op", step = "convert-gpu-to-spirv",
     site = ["'spirv.Store' op mismatch", "'builtin.unrealized_conversion_cast' survives"],
     flags = ["no-StorageBuffer16BitAccess"]},
    {kind = "wrong-code", step = "convert-gpu-to-spirv",
     ops = ["arith.*|math.*|vector.*|linalg.*|tensor.*|tosa.*"], types = ["f16"],
     flags = ["no-Float16", "no-StorageBuffer16BitAccess"]}],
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
  plumb.cause = "copysign of an emulated f16 casts the 32-bit value to an integer of 16 bits.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-math-to-spirv",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-math-to-spirv", site = "'spirv.Bitcast' op mismatch",
     ops = ["math.copysign"], types = ["f16"], flags = ["no-Float16"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A target that can store a narrow type but not compute with it gets a store of the emulated 32-bit value.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-gpu-to-spirv", site = "'spirv.Store' op mismatch",
     flags = ["no-Float16|no-Int16|no-Int8"]}],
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-math-to-spirv",
  plumb.match = [
    {flags = ["no-Float16"], kind = "invalid-ir", ops = ["math.powf"], site = ["'spirv.Constant' op result type (T) does not match value type (T)"], step = "convert-math-to-spirv", types = ["f16"]}],
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [1.0 : f16, 1.0 : f16]]
} {
  func.func @f(%arg0: f16, %arg1: f16) -> f16 {
    %0 = math.powf %arg0, %arg1 : f16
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
