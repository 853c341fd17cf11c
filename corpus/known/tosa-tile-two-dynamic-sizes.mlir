module attributes {
  plumb.format = 1,
  plumb.cause = "tile ends in a tosa.reshape with a -1 for each dynamic size, although only one is allowed.",
  plumb.catalogue = {actual = "'tosa.reshape' op expected at most one target dimension to be N", expected = "valid IR", input = "exotic", releases = "16 21 22", report = "none", specification = "outside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg", site = "expected at most one target dimension",
     ops = ["tosa.tile"], types = ["dynamic"]}],
  plumb.inputs = [
    [dense<18> : tensor<1x1xi32>]]
} {
  func.func @f(%arg0: tensor<1x1xi32>) -> tensor<?x?xi32> {
    %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.tile %arg0, %0 : (tensor<1x1xi32>, !tosa.shape<2>) -> tensor<?x?xi32>
    return %1 : tensor<?x?xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
