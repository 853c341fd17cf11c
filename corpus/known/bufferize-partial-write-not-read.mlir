module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer_write that leaves part of its destination is taken to overwrite all of it, so the copy is left out.",
  plumb.catalogue = {actual = "-67372037", expected = "2", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["vector.transfer_write"]}],
  plumb.inputs = [
    [dense<[[1, 2]]> : vector<1x2xi32>, dense<[[[1], [2]]]> : tensor<1x2x1xi32>]]
} {
  func.func @f(%arg0: vector<1x2xi32>, %arg1: tensor<1x2x1xi32>) -> (tensor<1x2x1xi32>, tensor<1x2x1xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0, %c0, %c0] : vector<1x2xi32>, tensor<1x2x1xi32>
    return %0, %arg1 : tensor<1x2x1xi32>, tensor<1x2x1xi32>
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
