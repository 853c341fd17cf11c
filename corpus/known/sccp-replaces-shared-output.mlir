module attributes {
  plumb.format = 1,
  plumb.cause = "The shared output of an scf.forall that starts as a constant is replaced by that constant.",
  plumb.verdict = "invalid-ir",
  plumb.step = "sccp",
  plumb.match = [
    {kind = "invalid-ir", step = "sccp", site = "may only insert into an output block argument", ops = ["scf.forall"]}],
  plumb.inputs = [
    [dense<42> : tensor<1xi32>]]
} {
  func.func @f(%arg0: tensor<1xi32>) -> tensor<7xi32> {
    %cst = arith.constant dense<1> : tensor<7xi32>
    %0 = scf.forall (%arg1) in (7) shared_outs(%arg2 = %cst) -> (tensor<7xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<7xi32>
      }
    }
    return %0 : tensor<7xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
