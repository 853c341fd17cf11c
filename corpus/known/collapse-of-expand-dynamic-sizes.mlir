module attributes {
  plumb.format = 1,
  plumb.cause = "Merging a collapse_shape with an expand_shape reads past the dynamic output sizes.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.chance,
  plumb.match = [
    {kind = "crash|invalid-ir", step = "canonicalize", site = ["getDefiningOp", "OperandStorage"], ops = ["tensor.expand_shape", "tensor.collapse_shape"], types = ["dynamic"]}],
  plumb.inputs = [
    [3 : index, dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]> : tensor<3x4xi32>]]
} {
  func.func @f(%arg0: index, %arg1: tensor<3x4xi32>) -> tensor<?x3x?xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg1[0, %c1] [%arg0, %c2] [1, 2] : tensor<3x4xi32> to tensor<?x?xi32>
    %expanded = tensor.expand_shape %extracted_slice [[0, 1], [2, 3]] output_shape [%c1, 3, 2, %c1] : tensor<?x?xi32> into tensor<?x3x2x?xi32>
    %collapsed = tensor.collapse_shape %expanded [[0], [1], [2, 3]] : tensor<?x3x2x?xi32> into tensor<?x3x?xi32>
    return %collapsed : tensor<?x3x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
