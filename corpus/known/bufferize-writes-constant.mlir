module attributes {
  plumb.format = 1,
  plumb.cause = "A constant that a call, an scf.index_switch or an scf.while passes on is written in place.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "a defined result", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["func.call"], got = "crash|undefined|memory-error",
     without = ["tensor.cast"]}],
  plumb.inputs = [
    [-1 : i32, dense<[-5, -4]> : tensor<2xi32>, -26 : i32, 1 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32, %arg3: index, %arg4: i32) -> tensor<2xi32> {
    %0:2 = call @g0(%arg0, %arg1, %arg2) : (i32, tensor<2xi32>, i32) -> (i32, tensor<2xi32>)
    %inserted = tensor.insert %arg4 into %0#1[%arg3] : tensor<2xi32>
    return %inserted : tensor<2xi32>
  }
  func.func private @g0(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32) -> (i32, tensor<2xi32>) {
    %c2_i32 = arith.constant 2 : i32
    %cst = arith.constant dense<[-1, 3]> : tensor<2xi32>
    return %c2_i32, %cst : i32, tensor<2xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A constant that an scf.index_switch yields is written in place.",
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.index_switch"]}],
  plumb.inputs = [
    [0 : index, -4 : i32, 3 : index]]
} {
  func.func @f(%arg0: index, %arg1: i32, %arg2: index) -> tensor<4xi32> {
    %cst = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
    %cst_0 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
    %0 = scf.index_switch %arg0 -> tensor<4xi32> 
    case -4294967296 {
      scf.yield %cst_0 : tensor<4xi32>
    }
    default {
      scf.yield %cst : tensor<4xi32>
    }
    %inserted = tensor.insert %arg1 into %0[%arg2] : tensor<4xi32>
    return %inserted : tensor<4xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A constant that an scf.while yields is written in place in the next turn.",
  plumb.verdict = "crash",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.while"]}],
  plumb.inputs = [
    [dense<5> : tensor<1xi32>, 1 : i32, 3 : i32, 0 : i32]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: i32, %arg2: i32, %arg3: i32) -> tensor<1xi32> {
    %cst = arith.constant dense<1> : tensor<1xi32>
    %0:2 = scf.while (%arg4 = %arg3, %arg5 = %arg0) : (i32, tensor<1xi32>) -> (i32, tensor<1xi32>) {
      %mapped = linalg.map ins(%arg5, %arg0 : tensor<1xi32>, tensor<1xi32>) outs(%arg5 : tensor<1xi32>)
        (%in: i32, %in_0: i32, %init: i32) {
          %sum = arith.addi %in, %in_0 : i32
          linalg.yield %sum : i32
        }
      %1 = arith.cmpi slt, %arg4, %arg2 : i32
      scf.condition(%1) %arg4, %mapped : i32, tensor<1xi32>
    } do {
    ^bb0(%arg4: i32, %arg5: tensor<1xi32>):
      %1 = arith.addi %arg4, %arg1 : i32
      scf.yield %1, %cst : i32, tensor<1xi32>
    }
    return %0#1 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
