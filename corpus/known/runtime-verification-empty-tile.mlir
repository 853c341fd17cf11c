module attributes {
  plumb.format = 1,
  plumb.cause = "A thread with nothing to do gets an empty slice whose offset is past the tensor's end, which run-time verification rejects.",
  plumb.catalogue = {actual = "a failed assertion: offset 0 is out-of-bounds", expected = "a defined result", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "generate-runtime-verification",
  plumb.match = [
    {kind = "wrong-code", step = "generate-runtime-verification",
     site = "offset N is out-of-bounds",
     flags = ["after-transform.structured.tile*|after-transform.structured.fuse"], got = "crash"},
    {kind = "wrong-code", step = "generate-runtime-verification",
     site = "offset N is out-of-bounds", ops = ["scf.forall", "tensor.extract_slice"],
     types = ["empty"], got = "crash"}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %out : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [5] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter,symbol-dce,generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "generate-runtime-verification",
  plumb.inputs = [
    [dense<1.0> : tensor<1x1x1x1x1xf32>, dense<1.0> : tensor<1x1x1x1x1xf32>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1x1x1x1x1xf32>, %arg1: tensor<1x1x1x1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1x1x1x1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %2 = tosa.conv3d %arg0, %arg1, %arg2, %0, %1 {acc_type = f32, dilation = array<i64: 1, 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1x1xf32>
    return %2 : tensor<1x1x1x1x1xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 5, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named),transform-interpreter,symbol-dce,generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "generate-runtime-verification",
  plumb.inputs = [
    [dense<[[[[1, 0], [0, 1]], [[1, 1], [0, 0]], [[0, 1], [0, 1]], [[0, 0], [1, 0]]], [[[1, 0], [1, 1]], [[1, 0], [0, 0]], [[0, 0], [0, 0]], [[1, 1], [1, 1]]]]> : tensor<2x4x2x2xi32>, 2 : index, 4 : index, 2 : index, 2 : index, dense<[[[[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, 7.0, 8.0, 9.0, 10.0]], [[11.0, 12.0, 13.0, 14.0, 15.0], [16.0, 17.0, 18.0, 19.0, 20.0]], [[21.0, 22.0, 23.0, 24.0, 25.0], [26.0, 27.0, 28.0, 29.0, 30.0]], [[31.0, 32.0, 33.0, 34.0, 35.0], [36.0, 37.0, 38.0, 39.0, 40.0]]], [[[41.0, 42.0, 43.0, 44.0, 45.0], [46.0, 47.0, 48.0, 49.0, 50.0]], [[51.0, 52.0, 53.0, 54.0, 55.0], [56.0, 57.0, 58.0, 59.0, 60.0]], [[61.0, 62.0, 63.0, 64.0, 1.0], [2.0, 3.0, 4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0, 10.0, 11.0], [12.0, 13.0, 14.0, 15.0, 16.0]]]]> : tensor<2x4x2x5xf32>]]
} {
  func.func @f(%arg0: tensor<2x4x2x2xi32>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: tensor<?x?x?x5xf32>) -> tensor<?x?x?x5xf32> {
    %0 = scf.forall (%arg6) in (5) shared_outs(%arg7 = %arg5) -> (tensor<?x?x?x5xf32>) {
      %1 = affine.min affine_map<(d0)[s0] -> (-(d0 * (s0 ceildiv 5)) + s0, s0 ceildiv 5)>(%arg6)[%arg3]
      %2 = affine.max affine_map<(d0) -> (0, d0)>(%1)
      %extracted_slice = tensor.extract_slice %arg0[0, 0, %arg6, 0] [%arg1, %arg2, %2, %arg4] [1, 1, 1, 1] : tensor<2x4x2x2xi32> to tensor<?x?x?x?xi32>
      %extracted_slice_0 = tensor.extract_slice %arg7[0, 0, 0, %arg6] [%arg1, %arg2, %arg4, 1] [1, 1, 1, 1] : tensor<?x?x?x5xf32> to tensor<?x?x?xf32>
      %3 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} ins(%extracted_slice : tensor<?x?x?x?xi32>) outs(%extracted_slice_0 : tensor<?x?x?xf32>) {
      ^bb0(%in: i32, %out: f32):
        linalg.yield %out : f32
      } -> tensor<?x?x?xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %3 into %arg7[0, 0, 0, %arg6] [%arg1, %arg2, %arg4, 1] [1, 1, 1, 1] : tensor<?x?x?xf32> into tensor<?x?x?x5xf32>
      }
    }
    return %0 : tensor<?x?x?x5xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(generate-runtime-verification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
