module attributes {
  plumb.format = 1,
  plumb.cause = "The 1x1 decomposition pads an input that it has widened, and gives the pad the narrow result type.",
  plumb.catalogue = {actual = "'tosa.pad' op expect input and output to have same element type, got T and T", expected = "valid IR", input = "ordinary", releases = "21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-optional-decompositions",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-optional-decompositions",
     site = "'tosa.pad' op expect input and output to have same element type",
     ops = ["tosa.depthwise_conv2d"]}],
  plumb.inputs = [
    [dense<1> : tensor<1x1x1x1xi8>, dense<1> : tensor<1xi32>, dense<-1> : tensor<1x1x1x1xi8>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1xi8>, %arg1: tensor<1xi32>, %arg2: tensor<1x1x1x1xi8>) -> tensor<1x1x2x1xi32> {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.depthwise_conv2d %arg0, %arg2, %arg1, %0, %1 {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi32>
    return %2 : tensor<1x1x2x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
