module attributes {
  plumb.format = 1,
  plumb.cause = "With copy-before-write, the analysis of a callee is asked for, although none was made.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/186446",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "one-shot-bufferize", ops = ["func.call"],
     flags = ["copy-before-write"]}],
  plumb.inputs = [
    [dense<[1, 2, 3]> : tensor<3xi32>]]
} {
  func.func @f(%arg0: tensor<3xi32>) -> tensor<3xi32> {
    %0 = call @g0(%arg0) : (tensor<3xi32>) -> tensor<3xi32>
    return %0 : tensor<3xi32>
  }
  func.func private @g0(%arg0: tensor<3xi32>) -> tensor<3xi32> {
    %cst = arith.constant dense<[0, -1, 0]> : tensor<3xi32>
    return %cst : tensor<3xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries copy-before-write})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
