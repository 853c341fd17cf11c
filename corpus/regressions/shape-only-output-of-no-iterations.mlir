module attributes {
  plumb.format = 1,
  plumb.inputs = [
    [dense<> : tensor<0xi32>]]
} {
  func.func @f(%arg0: tensor<0xi32>) -> tensor<i32> {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} ins(%arg0 : tensor<0xi32>) outs(%cst : tensor<i32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
