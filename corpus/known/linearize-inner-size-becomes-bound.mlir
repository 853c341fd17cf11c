module attributes {
  plumb.format = 1,
  plumb.cause = "When a leading zero is dropped, the next size becomes the outer bound, although that index need not be below it.",
  plumb.catalogue = {actual = "the run is undefined: affine.linearize_index: an index outside its basis", expected = "a defined result", input = "exotic", pipeline = "canonicalize", releases = "22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {expected = "number", got = "undefined", kind = "wrong-code", ops = ["affine.linearize_index", "arith.constant"], step = "canonicalize", types = ["index"]}],
  plumb.inputs = [
    [0 : index, 4021071052800 : index]]
} {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.linearize_index [%c0, %arg1, %arg0] by (6, 2, 1) {disjoint = false} : index
    return %0 : index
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
