module attributes {
  plumb.format = 1,
  plumb.cause = "A transpose is moved past an op on constants and folded back, without end.",
  plumb.catalogue = {actual = "no end", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "transform.apply_patterns.vector.sink_ops",
  plumb.match = [
    {kind = "hang|crash", step = "transform.apply_patterns.vector.sink_ops",
     ops = ["vector.transpose|vector.broadcast"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> vector<1xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1xf32>
    %0 = vector.transpose %cst, [0] : vector<1xf32> to vector<1xf32>
    %cst_0 = arith.constant dense<-2.000000e+00> : vector<1xf32>
    %1 = arith.addf %0, %cst_0 : vector<1xf32>
    return %1 : vector<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.sink_ops
      } : !transform.any_op
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
