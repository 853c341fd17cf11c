module attributes {
  plumb.format = 1,
  plumb.cause = "A loop becomes several blocks inside an async.execute or a memref.alloca_scope, which may have only one.",
  plumb.catalogue = {actual = "'async.execute' op expects region #N to have N or N blocks", expected = "valid IR", input = "ordinary", releases = "16 17 19 20 21 22", report = "none", specification = "inside"},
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A loop in a memref.alloca_scope becomes several blocks, which that op may not have.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-scf-to-cf",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-scf-to-cf",
     site = "'memref.alloca_scope' op expects region"}],
  plumb.inputs = [
    [5 : i32, 4 : i32, 1 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {
    memref.alloca_scope  {
      scf.for %arg3 = %arg2 to %arg0 step %arg1  : i32 {
      }
    }
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
