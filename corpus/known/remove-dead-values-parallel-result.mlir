module attributes {
  plumb.format = 1,
  plumb.cause = "The result of an scf.parallel that reaches the return through an scf.while is erased as dead, and its reduction stays.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "crash|invalid-ir", step = "remove-dead-values",
     ops = ["scf.parallel|affine.parallel"], flags = ["carries"]}],
  plumb.inputs = [
    [1 : i32, 0 : index, 5 : index, 1 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) -> i32 {
    %0 = scf.parallel (%arg5, %arg6) = (%arg3, %arg3) to (%arg2, %arg2) step (%arg3, %arg3) init (%arg0) -> i32 {
      %2 = arith.index_castui %arg6 : index to i32
      scf.reduce(%2 : i32) {
      ^bb0(%arg7: i32, %arg8: i32):
        scf.reduce.return %arg4 : i32
      }
    }
    %1:2 = scf.while (%arg5 = %arg1, %arg6 = %0) : (index, i32) -> (index, i32) {
      %2 = arith.cmpi slt, %arg5, %arg2 : index
      scf.condition(%2) %arg5, %0 : index, i32
    } do {
    ^bb0(%arg5: index, %arg6: i32):
      %2 = arith.addi %arg5, %arg3 : index
      scf.yield %2, %arg6 : index, i32
    }
    return %1#1 : i32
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
