module attributes {
  plumb.format = 1,
  plumb.cause = "The pass crashes on a dead argument of a block in an scf.execute_region.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "crash", step = "remove-dead-values", ops = ["scf.execute_region", "cf.*"]}],
  plumb.inputs = [
    [-1.0 : f32, 0 : i32, 1.0 : f32]]
} {
  func.func @f(%arg0: f32, %arg1: i32, %arg2: f32) -> f32 {
    %0:2 = scf.execute_region -> (f32, f32) {
      cf.br ^bb1(%arg1, %arg2, %arg0 : i32, f32, f32)
    ^bb1(%1: i32, %2: f32, %3: f32):  // pred: ^bb0
      cf.br ^bb2(%1, %2, %3 : i32, f32, f32)
    ^bb2(%4: i32, %5: f32, %6: f32):  // pred: ^bb1
      cf.br ^bb3(%4, %5, %6 : i32, f32, f32)
    ^bb3(%7: i32, %8: f32, %9: f32):  // pred: ^bb2
      scf.yield %8, %9 : f32, f32
    }
    return %0#0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
