module attributes {
  plumb.format = 1,
  plumb.cause = "The last vector is stored whole, also where it passes the loop's upper bound.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/218120",
  plumb.catalogue = {actual = "5", expected = "4", input = "ordinary", releases = "19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["affine.for", "affine.store"],
     without = ["divides|strided|steps", "arith.div*|arith.rem*"]}],
  plumb.inputs = [
    [4 : index, dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>, 5 : i32]]
} {
  func.func @f(%arg0: index, %arg1: memref<5x5xi32>, %arg2: i32) {
    affine.for %arg3 = 1 to %arg0 {
      affine.store %arg2, %arg1[0, %arg3 - 1] : memref<5x5xi32>
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "affine-super-vectorize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-super-vectorize", ops = ["linalg.*|tensor.pad|affine.store"],
     flags = ["after-affine-loop-tile"]}],
  plumb.inputs = [
    [dense<0.0> : tensor<2xbf16>, dense<0.0> : tensor<2xbf16>, dense<[1.0, 2.0]> : tensor<2xf32>]]
} {
  func.func @f(%arg0: tensor<2xbf16>, %arg1: tensor<2xbf16>, %arg2: tensor<2xf32>) -> tensor<2xbf16> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf32>) outs(%arg0 : tensor<2xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %2 = math.exp %in : f32
      %3 = arith.truncf %2 fastmath<contract> : f32 to bf16
      linalg.yield %3 : bf16
    } -> tensor<2xbf16>
    %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%0 : tensor<2xbf16>) outs(%arg1 : tensor<2xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %2 = arith.addf %in, %out : bf16
      linalg.yield %2 : bf16
    } -> tensor<2xbf16>
    return %1 : tensor<2xbf16>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand{include-bf16},one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},func.func(convert-linalg-to-affine-loops),func.func(affine-loop-tile),func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
