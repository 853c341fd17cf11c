module attributes {
  plumb.format = 1,
  plumb.cause = "Masked-off lanes of maximumf and minimumf are filled with a value that is not neutral.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/222275",
  plumb.catalogue = {actual = "-1.0e-45", expected = "-1.0", input = "ordinary", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "wrong-code", step = "convert-vector-to-llvm",
     ops = ["vector.mask", "vector.reduction|vector.multi_reduction"],
     flags = ["maximumf|minimumf"]}],
  plumb.inputs = [
    [-1.0 : f32, dense<-2.0> : vector<4xf32>, dense<false> : vector<4xi1>]]
} {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi1>) -> f32 {
    %0 = vector.mask %arg2 { vector.reduction <maximumf>, %arg1, %arg0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
