module attributes {
  plumb.format = 1,
  plumb.cause = "table passes the input's dynamic sizes to a tensor.empty of the result's shape.",
  plumb.match = [
    {kind = "invalid-ir", step = "tosa-to-linalg",
     site = "'tensor.empty' op incorrect number of dynamic sizes", ops = ["tosa.table"],
     types = ["dynamic"]}],
  plumb.verdict = "invalid-ir",
  plumb.step = "tosa-to-linalg",
  plumb.inputs = [
    [dense<-47> : tensor<1xi8>]]
} {
  func.func @f(%arg0: tensor<1xi8>) -> tensor<?xi8> {
    %0 = "tosa.const"() <{values = dense<"0x0102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F400102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F40"> : tensor<256xi8>}> : () -> tensor<256xi8>
    %1 = tosa.table %arg0, %0 : (tensor<1xi8>, tensor<256xi8>) -> tensor<?xi8>
    return %1 : tensor<?xi8>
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
