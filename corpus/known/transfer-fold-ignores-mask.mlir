module attributes {
  plumb.format = 1,
  plumb.cause = "A transfer_write in a vector.mask is taken to overwrite all of an earlier one, which is erased.",
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize|fold",
     ops = ["vector.mask", "vector.transfer_write", "vector.transfer_*"]}],
  plumb.inputs = [
    [dense<[[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27, 28], [29, 30, 31, 32, 33, 34, 35], [36, 37, 38, 39, 40, 41, 42]]> : tensor<6x7xi32>, dense<false> : vector<1xi1>, dense<-8> : vector<1xi32>, dense<-8> : vector<1xi32>, 0 : index]]
} {
  func.func @f(%arg0: tensor<6x7xi32>, %arg1: vector<1xi1>, %arg2: vector<1xi32>, %arg3: vector<1xi32>, %arg4: index) -> tensor<6x7xi32> {
    %0 = vector.transfer_write %arg2, %arg0[%arg4, %arg4] {in_bounds = [true]} : vector<1xi32>, tensor<6x7xi32>
    %1 = vector.mask %arg1 { vector.transfer_write %arg3, %0[%arg4, %arg4] {in_bounds = [true]} : vector<1xi32>, tensor<6x7xi32> } : vector<1xi1> -> tensor<6x7xi32>
    return %1 : tensor<6x7xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
