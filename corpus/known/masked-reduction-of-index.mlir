module attributes {
  plumb.format = 1,
  plumb.cause = "A masked reduction of index is lowered with its operands' types unconverted.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<true> : vector<1xi1>, dense<2> : vector<1xindex>]]
} {
  func.func @f(%arg0: vector<1xi1>, %arg1: vector<1xindex>) -> index {
    %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<1xindex> into index } : vector<1xi1> -> index
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.inputs = [
    [dense<-1> : vector<1xindex>, dense<false> : vector<1xi1>, -1 : index]]
} {
  func.func @f(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: index) -> index {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0, %arg2 : vector<1xindex> into index } : vector<1xi1> -> index
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
