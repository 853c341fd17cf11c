module attributes {
  plumb.format = 1,
  plumb.cause = "With its unit dimensions elided, a masked multi_reduction gives masked-off lanes the source's value instead of the accumulator's.",
  plumb.catalogue = {actual = "2.0", expected = "1.0", input = "ordinary", pipeline = "canonicalize", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize",
     ops = ["vector.mask", "vector.multi_reduction"]}],
  plumb.inputs = [
    [dense<false> : vector<1x3xi1>, dense<[[1.0, 2.0, 3.0]]> : vector<1x3xf32>, dense<1.0> : vector<3xf32>]]
} {
  func.func @f(%arg0: vector<1x3xi1>, %arg1: vector<1x3xf32>, %arg2: vector<3xf32>) -> vector<3xf32> {
    %0 = vector.mask %arg0 { vector.multi_reduction <add>, %arg1, %arg2 [0] : vector<1x3xf32> to vector<3xf32> } : vector<1x3xi1> -> vector<3xf32>
    return %0 : vector<3xf32>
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
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.inputs = [
    [dense<[[[true, false, false], [false, true, false]]]> : vector<1x2x3xi1>, dense<[[[false, false, false], [false, true, false]]]> : vector<1x2x3xi1>, dense<true> : vector<2x3xi1>]]
} {
  func.func @f(%arg0: vector<1x2x3xi1>, %arg1: vector<1x2x3xi1>, %arg2: vector<2x3xi1>) -> vector<2x3xi1> {
    %0 = vector.mask %arg1 { vector.multi_reduction <add>, %arg0, %arg2 [0] : vector<1x2x3xi1> to vector<2x3xi1> } : vector<1x2x3xi1> -> vector<2x3xi1>
    return %0 : vector<2x3xi1>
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
