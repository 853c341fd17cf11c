module attributes {
  plumb.format = 1,
  plumb.cause = "The body of a tensor.pad is run for the source's elements too, where it may be undefined.",
  plumb.catalogue = {actual = "SIGFPE", expected = "a defined result", input = "exotic", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign",
     step = "one-shot-bufferize|sparsification-and-bufferization|convert-tensor-to-linalg",
     ops = ["tensor.pad", "arith.div*|arith.rem*|arith.ceildiv*|arith.floordiv*|tensor.extract"],
     got = "undefined|crash|poison|memory-error"}],
  plumb.inputs = [
    [dense<1> : tensor<2x2xi32>]]
} {
  func.func @f(%arg0: tensor<2x2xi32>) -> tensor<3x2xi32> {
    %padded = tensor.pad %arg0 low[0, 0] high[1, 0] {
    ^bb0(%arg1: index, %arg2: index):
      %0 = arith.divsi %arg2, %arg1 : index
      %1 = arith.index_cast %0 : index to i32
      tensor.yield %1 : i32
    } : tensor<2x2xi32> to tensor<3x2xi32>
    return %padded : tensor<3x2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
