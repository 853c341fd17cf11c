module attributes {
  plumb.format = 1,
  plumb.cause = "An scf.if on tensors becomes an arith.select, which needs both sides to have one shape.",
  plumb.catalogue = {actual = "shape [1]", expected = "shape [2]", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["scf.if"], step = "canonicalize", types = ["dynamic", "i1"]}],
  plumb.inputs = [
    [false, dense<1.0> : tensor<1xf32>, dense<[1.0, 2.0]> : tensor<2xf32>]]
} {
  func.func @if(%arg0: i1, %arg1: tensor<?xf32>, %arg2: tensor<?xf32>) -> tensor<?xf32> {
    %0 = scf.if %arg0 -> (tensor<?xf32>) {
      scf.yield %arg1 : tensor<?xf32>
    } else {
      scf.yield %arg2 : tensor<?xf32>
    }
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
