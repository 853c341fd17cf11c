module attributes {
  plumb.format = 1,
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<?xi32> {
    %cst = arith.constant dense<0> : tensor<1xi32>
    %cast = tensor.cast %cst : tensor<1xi32> to tensor<?xi32>
    return %cast : tensor<?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
