module attributes {
  plumb.format = 1,
  plumb.cause = "ceildiv is lowered by negating its dividend, which overflows for the least integer.",
  plumb.verdict = "wrong-result",
  plumb.step = "lower-affine",
  plumb.match = [
    {kind = "wrong-code", step = "lower-affine",
     ops = ["affine.apply|affine.min|affine.max|affine.if"],
     inputs = ["huge"]},
    {kind = "wrong-code", step = "canonicalize|affine-simplify-*",
     ops = ["affine.apply|affine.min|affine.max"], flags = ["divides"], inputs = ["huge"]}],
  plumb.inputs = [
    [-9223372036854775808 : index, 6 : index]]
} {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply affine_map<()[s0, s1] -> ((s0 ceildiv s1) floordiv 4)>()[%arg0, %arg1]
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
