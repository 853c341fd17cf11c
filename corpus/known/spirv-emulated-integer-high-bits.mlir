module attributes {
  plumb.format = 1,
  plumb.cause = "The bits above an emulated i8 or i16 are neither cleared nor extended before the next op reads them.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/186136",
  plumb.catalogue = {actual = "4294967296.0", expected = "255.0", input = "ordinary", releases = "20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "wrong-code", step = "convert-gpu-to-spirv", ops = ["arith.*|math.*|vector.*"],
     types = ["i8"], flags = ["no-Int8"]},
    {kind = "wrong-code", step = "convert-gpu-to-spirv", ops = ["arith.*|math.*|vector.*"],
     types = ["i16"], flags = ["no-Int16"]}],
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int16, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<-1.0> : tensor<1xf32>, dense<1.0> : tensor<f32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<1xf32>) outs(%arg1 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %1 = arith.fptosi %in : f32 to i8
      %2 = arith.uitofp %1 : i8 to f32
      linalg.yield %2 : f32
    } -> tensor<f32>
    return %0 : tensor<f32>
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
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int64, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<-1.0> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    %0 = arith.fptosi %arg0 : vector<1xf32> to vector<1xi16>
    %1 = arith.uitofp %0 : vector<1xi16> to vector<1xf32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int64, Float16, Float64, StorageBuffer8BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [-1 : i16, 6 : i16]]
} {
  func.func @f(%arg0: i16, %arg1: i16) -> i16 {
    %0 = arith.shrui %arg0, %arg1 : i16
    return %0 : i16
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
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int16, Int64, Float16, Float64, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<[46, -1]> : vector<2xi8>, dense<-50> : vector<2xi8>]]
} {
  func.func @f(%arg0: vector<2xi8>, %arg1: vector<2xi8>) -> i8 {
    %0 = arith.muli %arg0, %arg1 : vector<2xi8>
    %1 = vector.reduction <minui>, %0 : vector<2xi8> into i8
    return %1 : i8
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
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int64, Float16, Float64, StorageBuffer8BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<[-1, 42]> : vector<2xi16>, dense<[1, -32768]> : vector<2xi16>]]
} {
  func.func @f(%arg0: vector<2xi16>, %arg1: vector<2xi16>) -> i16 {
    %0 = arith.muli %arg1, %arg0 : vector<2xi16>
    %1 = vector.reduction <minsi>, %0 : vector<2xi16> into i16
    return %1 : i16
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
