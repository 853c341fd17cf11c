module attributes {
  plumb.format = 1,
  plumb.cause = "Loops become branches inside a region that may have only one block.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-scf-to-cf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-scf-to-cf", site = "'async.execute' op expects region"}]
} {
  func.func @transfer_read_within_async_execute(%arg0: memref<?x?xf32>, %arg1: f32, %arg2: index) -> !async.token {
    %token = async.execute {
      %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg1 : memref<?x?xf32>, vector<2x2xf32>
      func.call @fake_side_effecting_fun(%0) : (vector<2x2xf32>) -> ()
      async.yield
    }
    return %token : !async.token
  }
  func.func private @fake_side_effecting_fun(vector<2x2xf32>)
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf,lower-affine,convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
