module attributes {
  plumb.format = 1,
  plumb.cause = "The lowering takes a dynamic position in an outer dimension for a constant.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/183783",
  plumb.catalogue = {actual = "out of memory", expected = "valid IR", input = "ordinary", releases = "21 22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "crash", step = "convert-vector-to-llvm|convert-to-llvm", site = "getAsIntegers",
     ops = ["vector.insert|vector.extract"]}],
  plumb.inputs = [
    [dense<1> : vector<1xi32>, 3 : index, dense<[[2], [-1], [1], [1]]> : vector<4x1xi32>]]
} {
  func.func @f(%arg0: vector<1xi32>, %arg1: index, %arg2: vector<4x1xi32>) -> vector<4x1xi32> {
    %0 = vector.insert %arg0, %arg2 [%arg1] : vector<1xi32> into vector<4x1xi32>
    return %0 : vector<4x1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "crash",
  plumb.step = "convert-vector-to-llvm",
  plumb.chance,
  plumb.match = [
    {kind = "crash", step = "convert-vector-to-llvm|convert-to-llvm", site = "IntegerAttr::getInt", ops = ["vector.insert"]},
    {kind = "invalid-ir", step = "convert-vector-to-llvm|convert-to-llvm", site = "'llvm.insertvalue' op position out of bounds", ops = ["vector.insert"]}],
  plumb.inputs = [
    [dense<[1, 2, 3]> : vector<3xi32>, 2 : index, dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : vector<3x3xi32>]]
} {
  func.func @f(%arg0: vector<3xi32>, %arg1: index, %arg2: vector<3x3xi32>) -> vector<3x3xi32> {
    %0 = vector.insert %arg0, %arg2 [%arg1] : vector<3xi32> into vector<3x3xi32>
    return %0 : vector<3x3xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
