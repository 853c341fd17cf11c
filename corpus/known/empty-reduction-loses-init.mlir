module attributes {
  plumb.format = 1,
  plumb.cause = "Once a fold has removed the body's only read of the output, a reduction over no elements no longer gives its init.",
  plumb.catalogue = {actual = "true", expected = "false", input = "exotic", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code", step = "fold", ops = ["linalg.generic"], types = ["empty"],
     flags = ["reduces"]}],
  plumb.inputs = [
    [dense<> : tensor<0xi32>]]
} {
  func.func @f(%arg0: tensor<0xi32>) -> tensor<i1> {
    %cst = arith.constant dense<false> : tensor<i1>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<0xi32>) outs(%cst : tensor<i1>) {
    ^bb0(%in: i32, %out: i1):
      %true = arith.constant true
      %1 = arith.ori %true, %out : i1
      linalg.yield %1 : i1
    } -> tensor<i1>
    return %0 : tensor<i1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
