module attributes {
  plumb.format = 1,
  plumb.cause = "The loop is erased although its results are used.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/205231",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "scf-for-loop-specialization",
  plumb.chance,
  plumb.match = [
    {kind = "crash|invalid-ir|hang", step = "scf-for-loop-specialization|scf-parallel-loop-specialization", ops = ["affine.min", "scf.for|scf.parallel"], flags = ["carries"]}],
  plumb.inputs = [
    [-35 : i32, 1 : index, 1 : index, 0 : index, 3 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) -> i32 {
    %0 = affine.min affine_map<()[s0] -> (6, s0)>()[%arg1]
    %1 = scf.for %arg5 = %arg3 to %0 step %arg2 iter_args(%arg6 = %arg0) -> (i32) {
      scf.yield %arg4 : i32
    }
    return %1 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
