module attributes {
  plumb.format = 1,
  plumb.cause = "An init of another element type is made without the encoding of the result.",
  plumb.catalogue = {actual = "'linalg.generic' op expected type of operand #N (T) to match type of corresponding result (T)", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-elementwise-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-elementwise-to-linalg", site = "to match type of corresponding result"}]
} {
  func.func @test_cmpi_tensor_encoding(%arg0: tensor<8x8xi64, "foo">, %arg1: tensor<8x8xi64, "foo">) -> tensor<8x8xi1, "foo"> {
    %0 = arith.cmpi slt, %arg0, %arg1 : tensor<8x8xi64, "foo">
    return %0 : tensor<8x8xi1, "foo">
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
