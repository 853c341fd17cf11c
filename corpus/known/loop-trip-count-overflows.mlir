module attributes {
  plumb.format = 1,
  plumb.cause = "A trip count is taken from the difference of the bounds, which may overflow.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/179985",
  plumb.catalogue = {actual = "-1.0", expected = "1.0", input = "special-value", releases = "20 21 22", report = "merged, for a part", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "affine-loop-coalescing",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "affine-loop-coalescing|transform.loop.coalesce",
     ops = ["scf.for", "scf.for"], inputs = ["huge"]}],
  plumb.inputs = [
    [dense<1.0> : vector<1xf32>, -5534023222112865483 : index, dense<-1.0> : vector<1xf32>, 1844674407370955161 : index, 5276084779549195562 : index, 4 : index, 5 : index, 1 : index]]
} {
  func.func @f(%arg0: vector<1xf32>, %arg1: index, %arg2: vector<1xf32>, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index) -> vector<1xf32> {
    %0:2 = scf.for %arg8 = %arg7 to %arg6 step %arg5 iter_args(%arg9 = %arg2, %arg10 = %arg0) -> (vector<1xf32>, vector<1xf32>) {
      %1:2 = scf.for %arg11 = %arg1 to %arg4 step %arg3 iter_args(%arg12 = %arg9, %arg13 = %arg10) -> (vector<1xf32>, vector<1xf32>) {
        scf.yield %arg13, %arg13 : vector<1xf32>, vector<1xf32>
      }
      scf.yield %1#0, %1#1 : vector<1xf32>, vector<1xf32>
    }
    return %0#0 : vector<1xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "The difference of constant bounds overflows, so a loop that runs is taken for an empty one.",
  plumb.verdict = "wrong-result",
  plumb.step = "canonicalize",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "canonicalize", ops = ["scf.for"],
     inputs = ["huge"]}],
  plumb.inputs = [
    [-60 : i32, 6553 : i16, 3 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: i16, %arg2: i32) -> i32 {
    %c-32768_i16 = arith.constant -32768 : i16
    %c1_i16 = arith.constant 1 : i16
    %0 = scf.for %arg3 = %c-32768_i16 to %c1_i16 step %arg1 iter_args(%arg4 = %arg0) -> (i32)  : i16 {
      scf.yield %arg2 : i32
    }
    return %0 : i32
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
