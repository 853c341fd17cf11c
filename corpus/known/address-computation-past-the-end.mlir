module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer that starts past the end of its buffer gets a subview there.",
  plumb.catalogue = {actual = "offset N is out-of-bounds: N >= N", expected = "valid IR", input = "exotic", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "transform.apply_patterns.memref.extract_address_computations",
  plumb.match = [
    {kind = "invalid-ir|wrong-code",
     step = "transform.apply_patterns.memref.extract_address_computations",
     ops = ["vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]]> : tensor<5x2xi32>, -45 : i32, 0 : index]]
} {
  func.func @f(%arg0: memref<5x2xi32>, %arg1: i32, %arg2: index) -> vector<2x4xi32> {
    %c5 = arith.constant 5 : index
    %0 = vector.transfer_read %arg0[%c5, %arg2], %arg1 : memref<5x2xi32>, vector<2x4xi32>
    return %0 : vector<2x4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.memref.extract_address_computations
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
