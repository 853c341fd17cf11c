module attributes {
  plumb.format = 1,
  plumb.cause = "A float min or max vector.reduction becomes a bare GL.FMax or FMin, whose result for NaN is undefined.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/69053",
  plumb.catalogue = {actual = "1.0", expected = "nan", input = "special-value", releases = "20 21 22", report = "closed", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "wrong-code", step = "convert-gpu-to-spirv",
     ops = ["vector.reduction|vector.multi_reduction"], flags = ["maximumf|minimumf"],
     expected = "nan",
     without = ["subgroups"]},
    {kind = "wrong-code", step = "convert-gpu-to-spirv",
     ops = ["vector.reduction|vector.multi_reduction"], flags = ["maxnumf|minnumf"], got = "nan"},
    {kind = "wrong-code|zero-sign", step = "convert-gpu-to-spirv",
     ops = ["vector.reduction|vector.multi_reduction", "math.copysign"],
     flags = ["maxnumf|minnumf"], inputs = ["nan"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[1.0, 0x7FC00000]> : vector<2xf32>]]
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
  plumb.inputs = [
    [dense<[1.0, 0x7FC00000]> : vector<2xf32>]]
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "convert-gpu-to-spirv",
  plumb.target = "vulkan",
  plumb.inputs = [
    [dense<[1.0, 2.0]> : vector<2xf32>, 0x7FC00000 : f32]]
} {
  func.func @f(%arg0: vector<2xf32>, %arg1: f32) -> f32 {
    %0 = vector.reduction <maxnumf>, %arg0, %arg1 : vector<2xf32> into f32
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
  plumb.inputs = [
    [dense<[0x7FC00000, 1.0]> : vector<2xf32>]]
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
