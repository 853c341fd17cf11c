module attributes {
  plumb.format = 1,
  plumb.cause = "A clamp that does nothing is replaced by an operand of another type.",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", ops = ["tosa.clamp"], types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<?xf32> {
    %0 = tosa.clamp %arg0 {max_val = 0x7F800000 : f32, min_val = 0xFF800000 : f32} : (tensor<1xf32>) -> tensor<?xf32>
    return %0 : tensor<?xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
