module attributes {
  plumb.format = 1,
  plumb.cause = "A slice is taken from an inserted vector that covers it only in the dimensions that the slice names.",
  plumb.catalogue = {actual = "1.0", expected = "5.0", input = "ordinary", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold|canonicalize",
     ops = ["vector.extract_strided_slice", "vector.insert_strided_slice"]},
    {kind = "invalid-ir", step = "fold|canonicalize", site = "expected result type to be",
     ops = ["vector.extract_strided_slice", "vector.insert_strided_slice"]},
    {kind = "wrong-code|zero-sign", step = "transform.apply_patterns.vector.lower_shape_cast", ops = ["vector.insert_strided_slice", "vector.insert_strided_slice", "vector.shape_cast"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]> : vector<2x4xf32>]]
} {
  func.func @f(%arg0: vector<2x4xf32>) -> vector<1x4xf32> {
    %cst = arith.constant dense<1.000000e+00> : vector<1x1xf32>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [1, 1], strides = [1, 1]} : vector<1x1xf32> into vector<2x4xf32>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
    return %1 : vector<1x4xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
