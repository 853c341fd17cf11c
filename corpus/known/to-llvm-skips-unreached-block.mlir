module attributes {
  plumb.format = 1,
  plumb.cause = "A block that nothing reaches is not converted, and keeps its old types and ops.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm",
     site = ["type mismatch for bb argument", "op expects parent op 'func.func'"]},
    {kind = "residual-op", step = "convert-to-llvm", site = "'cf."}],
  plumb.inputs = [
    [false, 1.0 : f32, 0 : index]]
} {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: index) -> f32 {
    %0 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb2(%arg2, %arg1 : index, f32), ^bb2(%arg2, %arg1 : index, f32)
    ^bb1(%1: index, %2: f32):  // no predecessors
      cf.br ^bb2(%1, %2 : index, f32)
    ^bb2(%3: index, %4: f32):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield %4 : f32
    }
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
