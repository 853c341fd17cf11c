module attributes {
  plumb.format = 1,
  plumb.cause = "A constant is transposed as raw bytes, although the elements of an i1 constant are packed.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/203810",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "22", report = "closed", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "tosa-reduce-transposes",
  plumb.match = [
    {kind = "crash|wrong-code", step = "tosa-reduce-transposes",
     ops = ["tosa.transpose", "tosa.const"], types = ["i1"]},
    {kind = "crash", step = "*", site = "DenseElementsAttr::", types = ["i1"],
     flags = ["after-tosa-reduce-transposes"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<2x1xi1> {
    %0 = "tosa.const"() <{values = dense<[[true, false]]> : tensor<1x2xi1>}> : () -> tensor<1x2xi1>
    %1 = tosa.transpose %0 {perms = array<i32: 1, 0>} : (tensor<1x2xi1>) -> tensor<2x1xi1>
    return %1 : tensor<2x1xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-reduce-transposes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
