module attributes {
  plumb.format = 1,
  plumb.cause = "A multi_reduction over no dimension folds to its source, without the accumulator.",
  plumb.catalogue = {actual = "1.0", expected = "2.0", input = "exotic", pipeline = "canonicalize", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "fold|lower-vector-multi-reduction|canonicalize",
     ops = ["vector.multi_reduction"],
     without = ["vector.mask"]}],
  plumb.inputs = [
    [dense<1.0> : vector<1xf32>]]
} {
  func.func @f(%arg0: vector<1xf32>) -> vector<1xf32> {
    %0 = vector.multi_reduction <add>, %arg0, %arg0 [] : vector<1xf32> to vector<1xf32>
    return %0 : vector<1xf32>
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
