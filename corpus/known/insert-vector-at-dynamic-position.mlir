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
