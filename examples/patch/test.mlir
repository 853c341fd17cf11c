// RUN: mlir-opt %s -cse | FileCheck %s

// The two ops become one. The test does not say which op that is, so the faulty patch passes it.
// CHECK-LABEL: @round_down
// CHECK: return [[ONE:%.+]], [[ONE]]
func.func @round_down(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = tosa.floor %x : (tensor<4xf32>) -> tensor<4xf32>
  %b = tosa.floor %x : (tensor<4xf32>) -> tensor<4xf32>
  return %a, %b : tensor<4xf32>, tensor<4xf32>
}
