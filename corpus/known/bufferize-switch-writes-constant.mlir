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
