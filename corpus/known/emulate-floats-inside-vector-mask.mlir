module attributes {
  plumb.format = 1,
  plumb.cause = "The pass puts extf and truncf inside a vector.mask.",
  plumb.match = [
    {kind = "invalid-ir", step = "arith-emulate-unsupported-floats",
     site = "expects only one operation to mask", ops = ["vector.mask"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "arith-emulate-unsupported-floats",
  plumb.inputs = [
    [1.0 : f16, dense<true> : vector<1xi1>, dense<1.0> : vector<1xf16>]]
} {
  func.func @f(%arg0: f16, %arg1: vector<1xi1>, %arg2: vector<1xf16>) -> f16 {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg2, %arg0 [0] : vector<1xf16> to f16 } : vector<1xi1> -> f16
    return %0 : f16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=bf16,f16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "arith-emulate-unsupported-floats",
  plumb.inputs = [
    [dense<1.0> : vector<1xf16>, dense<false> : vector<1xi1>, 0.0 : f16]]
} {
  func.func @f(%arg0: vector<1xf16>, %arg1: vector<1xi1>, %arg2: f16) -> f16 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0, %arg2 : vector<1xf16> into f16 } : vector<1xi1> -> f16
    return %0 : f16
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=bf16,f16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
