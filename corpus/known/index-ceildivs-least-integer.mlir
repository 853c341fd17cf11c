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
