module attributes {
  plumb.format = 1,
  plumb.cause = "The result of an scf.parallel that reaches the return through an scf.while is erased as dead, and its reduction stays.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "exotic", releases = "19 20 21 22", report = "none", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.verdict = "invalid-ir",
  plumb.step = "remove-dead-values",
  plumb.match = [
    {kind = "invalid-ir", step = "remove-dead-values", site = "null operand found",
     ops = ["scf.forall", "scf.while"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1x1xf32>, dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0], [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<6x6xf32>, 6 : index, 0 : index, 1 : index]]
} {
  func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<6x6xf32>, %arg2: index, %arg3: index, %arg4: index) -> index {
    %0 = scf.forall (%arg5, %arg6) in (6, 6) shared_outs(%arg7 = %arg1) -> (tensor<6x6xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg7[%arg5, %arg6] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<6x6xf32>
      }
    }
    %1 = scf.while (%arg5 = %arg3, %arg6 = %0) : (index, tensor<6x6xf32>) -> index {
      %2 = arith.cmpi slt, %arg5, %arg2 : index
      scf.condition(%2) %arg5 : index
    } do {
    ^bb0(%arg5: index):
      %2 = tensor.empty() : tensor<6x6xf32>
      %3 = arith.addi %arg5, %arg4 : index
      scf.yield %3, %2 : index, tensor<6x6xf32>
    }
    return %1 : index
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
