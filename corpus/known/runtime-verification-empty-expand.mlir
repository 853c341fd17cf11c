module attributes {
  plumb.format = 1,
  plumb.cause = "Run-time verification rejects a valid expand_shape of an empty tensor, or divides by its size.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/206125",
  plumb.catalogue = {actual = "a failed assertion: static result dims in reassoc group do not divide src dim evenly", expected = "a defined result", input = "exotic", releases = "19 20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "generate-runtime-verification",
  plumb.match = [
    {kind = "wrong-code", step = "generate-runtime-verification",
     site = "do not divide src dim evenly", ops = ["tensor.expand_shape"], types = ["empty"],
     got = "crash"},
    {kind = "wrong-code", step = "generate-runtime-verification", ops = ["tensor.expand_shape"],
     types = ["empty"], got = "undefined"}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> tensor<0x5x1xi32> {
    %cst = arith.constant dense<> : tensor<0x5xi32>
    %expanded = tensor.expand_shape %cst [[0], [1, 2]] output_shape [0, 5, 1] : tensor<0x5xi32> into tensor<0x5x1xi32>
    return %expanded : tensor<0x5x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
