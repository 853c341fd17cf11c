module attributes {
  plumb.format = 1,
  plumb.cause = "CmpFIntToFPConst has no case for the predicates true and false.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "crash", step = "canonicalize", ops = ["arith.cmpf", "arith.uitofp|arith.sitofp"]}],
  plumb.inputs = [
    [dense<true> : tensor<1xi1>, dense<1.0> : tensor<1xf32>]]
} {
  func.func @f(%arg0: tensor<1xi1>, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xi1>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: i1, %out: f32):
      %1 = arith.uitofp %in : i1 to f32
      %cst = arith.constant 1.000000e+00 : f32
      %2 = arith.cmpf true, %1, %cst : f32
      %3 = arith.uitofp %in : i1 to f32
      %4 = arith.select %2, %1, %3 : f32
      linalg.yield %4 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<1.5> : tensor<1xf32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi32>) -> tensor<1xf32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xi32>) outs(%arg0 : tensor<1xf32>) {
    ^bb0(%in: i32, %out: f32):
      %1 = arith.uitofp %in : i32 to f32
      %cst = arith.constant 1.000000e+00 : f32
      %2 = arith.cmpf false, %1, %cst : f32
      %3 = arith.select %2, %1, %cst : f32
      linalg.yield %3 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
