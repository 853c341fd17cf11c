module attributes {
  plumb.format = 1,
  plumb.cause = "ConvertToStaticExpandShape crashes on an expand_shape whose dynamic sizes are given as constants.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "linalg-fold-unit-extent-dims",
  plumb.match = [
    {kind = "crash", step = "linalg-fold-unit-extent-dims|canonicalize",
     ops = ["tensor.expand_shape", "tensor.cast"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<-1> : tensor<1x1x1xi32>, dense<-8> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<?x?x1xi32>, %arg1: tensor<1xi32>) -> tensor<?x?x1xi32> {
    %cast = tensor.cast %arg1 : tensor<1xi32> to tensor<?xi32>
    %c1 = arith.constant 1 : index
    %expanded = tensor.expand_shape %cast [[0, 1, 2]] output_shape [%c1, 1, 1] : tensor<?xi32> into tensor<?x1x1xi32>
    %cast_0 = tensor.cast %expanded : tensor<?x1x1xi32> to tensor<?x?x1xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cast_0 : tensor<?x?x1xi32>) outs(%arg0 : tensor<?x?x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x?x1xi32>
    return %0 : tensor<?x?x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
