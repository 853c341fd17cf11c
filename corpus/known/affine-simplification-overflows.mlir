module attributes {
  plumb.format = 1,
  plumb.cause = "Composing or simplifying a map multiplies out its terms, which may overflow where the original does not.",
  plumb.catalogue = {actual = "the run is undefined: affine.apply: an overflow, or a divisor that is not positive", expected = "a defined result", input = "special-value", pipeline = "canonicalize", releases = "22", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code", step = "canonicalize", ops = ["affine.apply|affine.min|affine.max"], flags = ["divides", "strided"], got = "undefined"}],
  plumb.inputs = [
    [4294967296 : index]]
} {
  func.func @f(%arg0: index) -> index {
    %0 = affine.apply affine_map<()[s0] -> (s0 mod 4294967296)>()[%arg0]
    %1 = affine.apply affine_map<()[s0] -> (s0 * -21474836480)>()[%0]
    return %1 : index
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
  plumb.match = [
    {expected = "number", flags = ["strided"], got = "undefined", inputs = ["huge"], kind = "wrong-code", ops = ["affine.apply", "affine.apply"], step = "canonicalize", types = ["index"]}],
  plumb.inputs = [
    [-1537228672809129302 : index]]
} {
  func.func @f(%arg0: index) -> index {
    %0 = affine.apply affine_map<()[s0] -> (s0 * 3 + 8)>()[%arg0]
    %1 = affine.apply affine_map<()[s0] -> (s0 * 2 + 2)>()[%0]
    return %1 : index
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
