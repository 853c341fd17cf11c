module attributes {
  plumb.format = 1,
  plumb.cause = "Integer arithmetic on i1 becomes a SPIR-V op that takes no boolean.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189239",
  plumb.catalogue = {actual = "'spirv.IAdd' op operand #N must be N/N/N/N-bit integer or fixed-length vector of N/N/N/N-bit integer values of length N/N/N/N/N or Cooperative Matrix of N/N/N/N-bit integer values, but got T", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-gpu-to-spirv",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-gpu-to-spirv|convert-math-to-spirv",
     site = "must be N/N/N/N-bit integer", types = ["i1"]}],
  plumb.target = "vulkan",
  plumb.inputs = [
    [true, false]]
} {
  func.func @f(%arg0: i1, %arg1: i1) -> i1 {
    %0 = arith.addi %arg1, %arg0 : i1
    return %0 : i1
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
  plumb.inputs = [
    [dense<false> : vector<2xi1>]]
} {
  func.func @f(%arg0: vector<2xi1>) -> i1 {
    %0 = vector.reduction <add>, %arg0 : vector<2xi1> into i1
    return %0 : i1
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
  plumb.target = "vulkan",
  plumb.inputs = [
    [false]]
} {
  func.func @f(%arg0: i1) -> i1 {
    %0 = math.absi %arg0 : i1
    return %0 : i1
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
