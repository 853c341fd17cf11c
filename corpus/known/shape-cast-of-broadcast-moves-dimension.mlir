module attributes {
  plumb.format = 1,
  plumb.cause = "A shape_cast of a broadcast becomes one broadcast, although it moves the source's dimensions.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/190230",
  plumb.catalogue = {actual = "2", expected = "1", input = "ordinary", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize", ops = ["vector.broadcast", "vector.shape_cast"]}],
  plumb.inputs = [
    [dense<[[1], [2]]> : vector<2x1xi32>]]
} {
  func.func @f(%arg0: vector<2x1xi32>) -> vector<2x2x1xi32> {
    %0 = vector.broadcast %arg0 : vector<2x1xi32> to vector<2x2xi32>
    %1 = vector.shape_cast %0 : vector<2x2xi32> to vector<2x2x1xi32>
    return %1 : vector<2x2x1xi32>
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
