module attributes {
  plumb.format = 1,
  plumb.cause = "affine's ceildiv and index.ceildivs are lowered by negating the dividend, which overflows for the least integer.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/215696",
  plumb.catalogue = {actual = "384307168202282325", expected = "-384307168202282326", input = "special-value", releases = "16 17 19 20 21 22", report = "open", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "index.ceildivs is lowered by negating its dividend, which overflows for the least integer.",
  plumb.verdict = "wrong-result",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "wrong-code", step = "convert-to-llvm", ops = ["index.ceildivs|index.floordivs"]}],
  plumb.inputs = [
    [-9223372036854775808 : index, 68719476736 : index]]
} {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = index.ceildivs %arg0, %arg1
    return %0 : index
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "wrong-result",
  plumb.step = "fold",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["arith.constant", "index.ceildivs"], step = "fold", types = ["index"]}],
  plumb.inputs = [
    []]
} {
  func.func @f() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c4 = arith.constant 4 : index
    %0 = index.ceildivs %c-9223372036854775808, %c4
    return %0 : index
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
