module attributes {
  plumb.format = 1,
  plumb.cause = "Integer division is vectorized over the padding lanes too.",
  plumb.catalogue = {actual = "SIGFPE", expected = "a defined result", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code", step = "affine-super-vectorize", site = "SIGFPE",
     ops = ["arith.div*|arith.rem*|arith.ceildiv*|arith.floordiv*"], got = "crash"},
    {kind = "wrong-code", step = "affine-super-vectorize",
     ops = ["arith.div*|arith.rem*|arith.ceildiv*|arith.floordiv*"], types = ["int"],
     got = "undefined"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2x1xi32> {
    %cst = arith.constant dense<-1> : tensor<2x1xi32>
    %cst_0 = arith.constant dense<1> : tensor<1x1xi32>
    %cst_1 = arith.constant dense<[[1], [2]]> : tensor<2x1xi32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%cst_0, %cst_1 : tensor<1x1xi32>, tensor<2x1xi32>) outs(%cst : tensor<2x1xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %1 = arith.divsi %in, %in_2 : i32
      linalg.yield %1 : i32
    } -> tensor<2x1xi32>
    return %0 : tensor<2x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-affine-loops),func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
