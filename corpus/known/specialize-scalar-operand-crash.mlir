module attributes {
  plumb.format = 1,
  plumb.cause = "DecomposeProjectedPermutation crashes on a linalg.generic that has a scalar operand.",
  plumb.upstream = "https://github.com/llvm/llvm-project/issues/122094",
  plumb.catalogue = {actual = "SIGSEGV", expected = "valid IR", input = "ordinary", releases = "20 21 22", report = "open", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "linalg-specialize-generic-ops",
  plumb.match = [
    {kind = "crash", step = "linalg-specialize-generic-ops", ops = ["linalg.generic"],
     flags = ["scalar-operand"]}],
  plumb.inputs = [
    [1 : i32, dense<-1> : tensor<1xi32>, dense<1> : tensor<1xi32>]]
} {
  func.func @f(%arg0: i32, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
    %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2, %arg0 : tensor<1xi32>, i32) outs(%arg1 : tensor<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %in_0 : i32
    } -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
