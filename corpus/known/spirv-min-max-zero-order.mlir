module attributes {
  plumb.format = 1,
  plumb.cause = "maximumf and minimumf become FMax and FMin, which as MLIR defines them do not order -0.0 below +0.0; the newest GLSL.std.450 does.",
  plumb.catalogue = {actual = "-inf", expected = "inf", input = "special-value", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "zero-sign", step = "convert-gpu-to-spirv", ops = ["arith.maximumf|arith.minimumf"]},
    {kind = "zero-sign", step = "convert-gpu-to-spirv",
     ops = ["vector.reduction|vector.multi_reduction"], flags = ["maximumf|minimumf"]},
    {kind = "wrong-code", step = "convert-gpu-to-spirv",
     ops = ["arith.maximumf|arith.minimumf|vector.reduction|vector.multi_reduction", "math.rsqrt|math.copysign|arith.divf|math.powf"],
     expected = "+inf|-inf", got = "+inf|-inf"}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[-0.0, 0.0]> : vector<2xf32>]]
} {
  func.func @f(%arg0: vector<2xf32>) -> f32 {
    %0 = vector.reduction <maximumf>, %arg0 : vector<2xf32> into f32
    %1 = math.rsqrt %0 : f32
    return %1 : f32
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
  plumb.inputs = [
    [dense<[-0.0, 0.0]> : vector<2xf32>]]
} {
  func.func @f(%arg0: vector<2xf32>) -> f32 {
    %0 = vector.reduction <minimumf>, %arg0 : vector<2xf32> into f32
    %1 = math.rsqrt %0 : f32
    return %1 : f32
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
  plumb.verdict = "zero-sign",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  plumb.inputs = [
    [-0.0 : f32, 0.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.maximumf %arg0, %arg1 : f32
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
  plumb.verdict = "zero-sign",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  plumb.inputs = [
    [0.0 : f32, dense<[-0.0, -1.0]> : vector<2xf32>]]
} {
  func.func @f(%arg0: f32, %arg1: vector<2xf32>) -> f32 {
    %0 = vector.reduction <maximumf>, %arg1, %arg0 : vector<2xf32> into f32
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
  plumb.verdict = "zero-sign",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[0.0, -0.0]> : vector<2xf32>]]
} {
  func.func @f(%arg0: vector<2xf32>) -> f32 {
    %0 = vector.reduction <minimumf>, %arg0 : vector<2xf32> into f32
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
