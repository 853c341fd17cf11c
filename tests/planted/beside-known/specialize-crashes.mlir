// PLUMB_PLANT=linalg-specialize-generic-ops fault=crash op=linalg.generic
// beside: specialize-scalar-operand-crash
// crash: on an op that has no scalar operand.
module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<[1, 2]> : tensor<2xi32>, dense<0> : tensor<2xi32>]]
} {
  func.func @f(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%x : tensor<2xi32>) outs(%y : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)"
    }
  }
#-}
