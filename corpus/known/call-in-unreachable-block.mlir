module attributes {
  plumb.format = 1,
  plumb.cause = "A call in a block that is never reached is not converted, although its callee is.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "does not reference a valid function", ops = ["func.call"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, 0 : i32, true, true]]
} {
  func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: i1, %arg3: i1) {
    scf.execute_region {
      cf.cond_br %arg2, ^bb2(%arg1 : i32), ^bb2(%arg1 : i32)
    ^bb1(%0: i32):  // pred: ^bb1
      func.call @g0(%arg0) : (memref<1xi32>) -> ()
      cf.cond_br %arg3, ^bb1(%0 : i32), ^bb2(%0 : i32)
    ^bb2(%1: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield
    }
    return
  }
  func.func private @g0(%arg0: memref<1xi32>) {
    return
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
