module attributes {
  plumb.format = 1,
  plumb.cause = "A call or a loop that gives one tensor twice has two results in one buffer, and a write to one changes the other.",
  plumb.catalogue = {actual = "1", expected = "0", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["func.call"], got = "number|nan|+*|-*"}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, dense<[[0, 0, 0, 7, 57, -3], [1, 1, 1, 1, 1, -2], [-1, 1, 1, 1, 3, -2]]> : tensor<3x6xi32>, dense<[[1], [2], [3]]> : tensor<3x1xi32>, dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18]]> : tensor<3x6xi32>, 8 : i32, 0 : index]]
} {
  func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<3x6xi32>, %arg2: tensor<3x1xi32>, %arg3: tensor<3x6xi32>, %arg4: i32, %arg5: index) -> (tensor<3x6xi32>, tensor<3x6xi32>) {
    %0:3 = call @g0(%arg1, %arg2, %arg3, %arg4) : (tensor<3x6xi32>, tensor<3x1xi32>, tensor<3x6xi32>, i32) -> (tensor<3x6xi32>, tensor<3x1xi32>, tensor<3x6xi32>)
    %inserted_slice = tensor.insert_slice %arg0 into %0#2[0, %arg5] [1, 1] [1, 1] : tensor<1xi32> into tensor<3x6xi32>
    return %0#0, %inserted_slice : tensor<3x6xi32>, tensor<3x6xi32>
  }
  func.func private @g0(%arg0: tensor<3x6xi32>, %arg1: tensor<3x1xi32>, %arg2: tensor<3x6xi32>, %arg3: i32) -> (tensor<3x6xi32>, tensor<3x1xi32>, tensor<3x6xi32>) {
    %cst = arith.constant dense<-2147483648> : tensor<3x1xi32>
    return %arg0, %cst, %arg0 : tensor<3x6xi32>, tensor<3x1xi32>, tensor<3x6xi32>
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
  plumb.cause = "A loop that yields one tensor twice gives two results in one buffer, and a write to one changes the other.",
  plumb.verdict = "wrong-result",
  plumb.step = "one-shot-bufferize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "one-shot-bufferize|sparsification-and-bufferization",
     ops = ["scf.for"], flags = ["carries"], got = "number|nan|+*|-*",
     without = ["unsigned"]}],
  plumb.inputs = [
    [6 : i32, dense<[1, 2]> : tensor<2xi32>, 1 : i32, -1 : i32, dense<[1, 2]> : tensor<2xi32>, 2 : i32, 0 : index, 2 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2xi32>, %arg5: i32, %arg6: index, %arg7: i32) -> (tensor<2xi32>, tensor<2xi32>) {
    %0:2 = scf.for %arg8 = %arg5 to %arg0 step %arg5 iter_args(%arg9 = %arg1, %arg10 = %arg1) -> (tensor<2xi32>, tensor<2xi32>)  : i32 {
      %inserted_slice = tensor.insert_slice %arg10 into %arg4[%arg6] [2] [1] : tensor<2xi32> into tensor<2xi32>
      scf.yield %inserted_slice, %inserted_slice : tensor<2xi32>, tensor<2xi32>
    }
    %1 = scf.for %arg8 = %arg3 to %arg2 step %arg7 iter_args(%arg9 = %0#1) -> (tensor<2xi32>)  : i32 {
      %2 = linalg.div ins(%arg9, %arg9 : tensor<2xi32>, tensor<2xi32>) outs(%arg9 : tensor<2xi32>) -> tensor<2xi32>
      scf.yield %2 : tensor<2xi32>
    }
    return %0#0, %1 : tensor<2xi32>, tensor<2xi32>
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
