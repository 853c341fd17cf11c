module attributes {
  plumb.format = 1,
  plumb.cause = "index.cmp of x - y with 0 is rewritten to a comparison of x with y, although the subtraction may wrap.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/216042",
  plumb.catalogue = {actual = "false", expected = "true", input = "special-value", pipeline = "canonicalize", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["index.cmp", "index.sub"]}],
  plumb.inputs = [
    [-9223372036854775808 : index, 1 : index]]
} {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %0 = index.constant 0
    %1 = index.sub %arg0, %arg1
    %2 = index.cmp sgt(%1, %0)
    return %2 : i1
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
