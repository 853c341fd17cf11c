module attributes {
  plumb.format = 1,
  plumb.cause = "Blocks that only reach each other are restructured as if they were live.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/206310",
  plumb.catalogue = {actual = "'scf.execute_region' op along control flow edge from Operation scf.yield to parent: region branch point has N operands, but region successor needs N inputs", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "lift-cf-to-scf",
  plumb.match = [
    {kind = "invalid-ir|crash|hang", step = "lift-cf-to-scf", ops = ["cf.*"]}],
  plumb.inputs = [
    [true, 0 : i32, true, true]]
} {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i1, %arg3: i1) {
    scf.execute_region {
      cf.cond_br %arg0, ^bb4(%arg1 : i32), ^bb4(%arg1 : i32)
    ^bb1(%0: i32):  // pred: ^bb2
      cf.br ^bb2(%0 : i32)
    ^bb2(%1: i32):  // 2 preds: ^bb1, ^bb3
      cf.cond_br %arg2, ^bb1(%1 : i32), ^bb3(%1 : i32)
    ^bb3(%2: i32):  // pred: ^bb2
      cf.cond_br %arg3, ^bb2(%2 : i32), ^bb4(%2 : i32)
    ^bb4(%3: i32):  // 3 preds: ^bb0, ^bb0, ^bb3
      scf.yield
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
