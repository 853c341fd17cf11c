module attributes {
  plumb.format = 1,
  plumb.cause = "An empty vector.mask folds to itself without end in a conversion.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/180345",
  plumb.catalogue = {actual = "no end", expected = "valid IR", input = "exotic", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "hang",
  plumb.step = "convert-complex-to-standard",
  plumb.match = [
    {kind = "hang", step = "buffer-deallocation-pipeline|convert-*|lower-*|arith-*|math-*", ops = ["vector.mask"]}],
  plumb.inputs = [
    [dense<true> : vector<1xi1>]]
} {
  func.func @f(%arg0: vector<1xi1>) -> vector<1xi1> {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return %arg0 : vector<1xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "hang",
  plumb.step = "memref-expand",
  plumb.match = [
    {kind = "hang", ops = ["vector.mask"], step = "memref-expand"}],
  plumb.inputs = [
    [dense<true> : vector<1xi1>]]
} {
  func.func @f(%arg0: vector<1xi1>) -> vector<1xi1> {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return %arg0 : vector<1xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "hang",
  plumb.step = "expand-realloc",
  plumb.match = [
    {kind = "hang", ops = ["vector.mask"], step = "expand-realloc"}],
  plumb.inputs = [
    [dense<true> : vector<1xi1>]]
} {
  func.func @f(%arg0: vector<1xi1>) -> vector<1xi1> {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return %arg0 : vector<1xi1>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
