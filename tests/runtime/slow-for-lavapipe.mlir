module attributes {
  plumb.format = 1,
  plumb.target = "vulkan",
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64, StorageBuffer16BitAccess], [SPV_KHR_storage_buffer_storage_class, SPV_KHR_8bit_storage, SPV_KHR_16bit_storage]>, #spirv.resource_limits<>>,
  plumb.inputs = [
    [dense<[[[[true, false, false], [true, false, false], [false, false, true]], [[false, false, true], [true, false, false], [true, false, true]]], [[[false, true, false], [true, false, true], [false, true, false]], [[false, false, true], [false, true, false], [true, false, false]]], [[[true, false, true], [true, false, false], [true, true, false]], [[false, false, false], [true, true, false], [false, false, true]]], [[[false, false, false], [false, false, false], [true, true, false]], [[false, false, true], [true, true, true], [false, false, false]]]]> : tensor<4x2x3x3xi1>]]
} {
  func.func @f(%arg0: tensor<4x?x?x3xi1>) -> (tensor<4x3x5xf32>, tensor<4x?x?x3xi1>, tensor<4x1x?x3xi1>) {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<4x3x5xf32>}> : () -> tensor<4x3x5xf32>
    %1 = tosa.tanh %0 : (tensor<4x3x5xf32>) -> tensor<4x3x5xf32>
    %2 = tosa.tanh %1 : (tensor<4x3x5xf32>) -> tensor<4x3x5xf32>
    %3 = tosa.logical_not %arg0 : (tensor<4x?x?x3xi1>) -> tensor<4x?x?x3xi1>
    %4 = tosa.logical_not %3 : (tensor<4x?x?x3xi1>) -> tensor<4x?x?x3xi1>
    %5 = tosa.logical_not %4 : (tensor<4x?x?x3xi1>) -> tensor<4x?x?x3xi1>
    %6 = tosa.reduce_all %4 {axis = 1 : i32} : (tensor<4x?x?x3xi1>) -> tensor<4x1x?x3xi1>
    return %2, %5, %6 : tensor<4x3x5xf32>, tensor<4x?x?x3xi1>, tensor<4x1x?x3xi1>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1, 3] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg),func.func(tosa-to-arith{include-apply-rescale=true}),transform-interpreter,symbol-dce)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
