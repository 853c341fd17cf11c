module attributes {
  plumb.format = 1,
  plumb.cause = "The folder of vector.insert crashes on the chain of inserts that a full unroll is still building.",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "convert-vector-to-scf",
  plumb.match = [
    {kind = "crash", step = "convert-vector-to-scf|fold|canonicalize",
     site = "vector::InsertOp::fold"}],
  plumb.inputs = [
    [0 : index, dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<1x6xf32>, 0.0 : f32, 0 : index, 1.0 : f32]]
} {
  func.func @f(%arg0: index, %arg1: tensor<1x6xf32>, %arg2: f32, %arg3: index, %arg4: f32) -> vector<6xf32> {
    %0 = vector.transfer_read %arg1[%arg3, %arg0], %arg4 {in_bounds = [true]} : tensor<1x6xf32>, vector<6xf32>
    %1 = vector.insert %arg2, %0 [0] : f32 into vector<6xf32>
    return %1 : vector<6xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll target-rank=0 lower-tensors})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
