module attributes {
  plumb.format = 1,
  plumb.cause = "The range analysis reads the bounds of an affine.for that has none to give.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/183660",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "arith-int-range-narrowing",
  plumb.chance,
  plumb.match = [
    {kind = "crash",
     step = "int-range-optimizations|arith-int-range-narrowing|arith-unsigned-when-equivalent",
     site = "visitNonControlFlowArguments"}],
  plumb.inputs = [
    [2 : index]]
} {
  func.func @f(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 {
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
