module attributes {
  plumb.format = 1,
  plumb.cause = "A load is reused past a store that is in an affine.if or in an earlier block.",
  plumb.catalogue = {actual = "1", expected = "2", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-scalrep",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-scalrep", ops = ["affine.if", "affine.load", "affine.store"]}],
  plumb.inputs = [
    [2 : index, 1 : i32, dense<[1, 2, 3]> : tensor<3xi32>, 0 : index, 1 : i32]]
} {
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<3xi32>, %arg3: index, %arg4: i32) -> i32 {
    %0 = affine.if affine_set<()[s0] : ((s0 ceildiv 6) * 4 - 1 == 0, s0 - 2 == 0)>()[%arg0] -> i32 {
      affine.yield %arg1 : i32
    } else {
      %1 = affine.load %arg2[0] : memref<3xi32>
      %2 = arith.addi %1, %arg4 : i32
      affine.store %2, %arg2[symbol(%arg3)] : memref<3xi32>
      %3 = affine.load %arg2[0] : memref<3xi32>
      affine.yield %3 : i32
    }
    return %0 : i32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "In a region of several blocks, a load is reused past a store in an earlier block.",
  plumb.verdict = "wrong-result",
  plumb.step = "affine-scalrep",
  plumb.match = [
    {expected = "number", got = "number", kind = "wrong-code", ops = ["affine.load", "affine.load", "affine.store", "affine.store", "arith.constant", "arith.index_cast", "arith.sitofp", "scf.execute_region"], step = "affine-scalrep", types = ["f64", "i64", "index"]}],
  plumb.inputs = [
    [1 : index, dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]> : tensor<3x3xf64>, 3.0 : f64]]
} {
  func.func @f(%arg0: index, %arg1: memref<3x3xf64>, %arg2: f64) -> f64 {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = arith.index_cast %c0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    affine.store %1, %arg1[%c0, %c0_0] : memref<3x3xf64>
    %c0_1 = arith.constant 0 : index
    %cst = arith.constant 0x7FF0000000000000 : f64
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    scf.execute_region {
      %3 = affine.load %arg1[symbol(%c0_1), 0] : memref<3x3xf64>
      affine.store %arg2, %arg1[0, 0] : memref<3x3xf64>
      cf.cond_br %false, ^bb1(%c0_1 : index), ^bb2(%c0_1 : index)
    ^bb1(%4: index):  // pred: ^bb0
      cf.br ^bb2(%4 : index)
    ^bb2(%5: index):  // 2 preds: ^bb0, ^bb1
      %6 = affine.load %arg1[0, 0] : memref<3x3xf64>
      affine.store %6, %arg1[symbol(%c0_1), symbol(%c1)] : memref<3x3xf64>
      cf.br ^bb3(%5 : index)
    ^bb3(%7: index):  // pred: ^bb2
      cf.br ^bb4(%7 : index)
    ^bb4(%8: index):  // pred: ^bb3
      scf.yield
    }
    %2 = affine.load %arg1[0, symbol(%arg0)] : memref<3x3xf64>
    return %2 : f64
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
