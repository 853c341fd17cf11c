module attributes {
  plumb.format = 1,
  plumb.cause = "The pass crashes on a dead result of an scf.if in a function that has dead results.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "crash", step = "remove-dead-values",
     ops = ["func.call", "scf.if|scf.for|scf.while|scf.index_switch"]},
    {kind = "crash", step = "remove-dead-values", site = "OpToOpPassAdaptor::run",
     ops = ["affine.if|affine.for|scf.if|scf.index_switch|scf.for|scf.while"]}],
  plumb.inputs = [
    [3 : i32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0:3 = call @g0(%arg0, %arg1, %arg0, %arg0) : (i32, i32, i32, i32) -> (i32, i32, i32)
    return %0#2 : i32
  }
  func.func private @g0(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) -> (i32, i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi eq, %arg3, %c0_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %1:2 = scf.if %0 -> (i32, i32) {
      %2 = arith.extsi %0 : i1 to i32
      scf.yield %arg1, %2 : i32, i32
    } else {
      %2 = arith.subi %arg3, %c1_i32 overflow<nsw, nuw> : i32
      %3 = arith.cmpi sgt, %2, %c1_i32_0 : i32
      %4 = arith.extsi %3 : i1 to i32
      scf.yield %2, %4 : i32, i32
    }
    %c-65536_i32 = arith.constant -65536 : i32
    %c-2_i32 = arith.constant -2 : i32
    return %c-65536_i32, %c-2_i32, %1#1 : i32, i32, i32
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
