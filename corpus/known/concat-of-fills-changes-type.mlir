module attributes {
  plumb.format = 1,
  plumb.cause = "A concat of fills becomes one fill of a static type, where the result was dynamic.",
  plumb.catalogue = {actual = "type of return operand N (T) doesn't match function result type (T)", expected = "valid IR", input = "exotic", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", ops = ["tensor.concat", "linalg.fill"],
     types = ["dynamic"]}],
  plumb.inputs = [
    [1 : i32, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: i32, %arg1: tensor<1xi32>) -> tensor<?xi32> {
    %0 = linalg.fill ins(%arg0 : i32) outs(%arg1 : tensor<1xi32>) -> tensor<1xi32>
    %concat = tensor.concat dim(0) %0, %0, %0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
    return %concat : tensor<?xi32>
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
