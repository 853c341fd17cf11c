module attributes {
  plumb.format = 1,
  plumb.cause = "A slice of a broadcast that names only its leading dimensions is rebuilt as if it named all.",
  plumb.catalogue = {actual = "'vector.shape_cast' op has different number of elements at source (N) and result (N)", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "invalid-ir", step = "canonicalize", site = "has different number of elements", ops = ["vector.broadcast", "vector.extract_strided_slice"]}],
  plumb.inputs = [
    [dense<1> : vector<2x1xi32>, dense<1> : vector<4x2xi32>]]
} {
  func.func @f(%arg0: vector<2x1xi32>, %arg1: vector<4x2xi32>) -> vector<1x1x1x2xi32> {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [2, 0], strides = [1, 1]} : vector<2x1xi32> into vector<4x2xi32>
    %1 = vector.broadcast %0 : vector<4x2xi32> to vector<2x3x4x2xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0, 2, 3], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<2x3x4x2xi32> to vector<1x1x1x2xi32>
    return %2 : vector<1x1x1x2xi32>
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
