module attributes {
  plumb.format = 1,
  plumb.cause = "IndexCastOfIndexCast erases a pair of casts although the type between them is narrower.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189042",
  plumb.catalogue = {actual = "-9223372036854775808", expected = "0", input = "special-value", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["arith.index_cast*", "arith.index_cast*"]}],
  plumb.inputs = [
    [dense<-9223372036854775808> : vector<1xindex>]]
} {
  func.func @f(%arg0: vector<1xindex>) -> vector<1xindex> {
    %0 = arith.index_cast %arg0 : vector<1xindex> to vector<1xi32>
    %1 = arith.index_cast %0 : vector<1xi32> to vector<1xindex>
    return %1 : vector<1xindex>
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
    [dense<-9223372036854775808> : tensor<1xindex>, dense<-47> : tensor<1xindex>]]
} {
  func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<1xindex>) -> tensor<1xindex> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<1xindex>) outs(%arg1 : tensor<1xindex>) {
    ^bb0(%in: index, %out: index):
      %1 = arith.index_cast %in : index to i32
      %2 = arith.index_cast %1 : i32 to index
      linalg.yield %2 : index
    } -> tensor<1xindex>
    return %0 : tensor<1xindex>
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
