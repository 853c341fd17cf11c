module attributes {
  plumb.format = 1,
  plumb.cause = "The wide type of an extended multiplication forgets that its vector is scalable.",
  plumb.catalogue = {actual = "input and output vectors are of incompatible shape", expected = "valid IR", input = "ordinary", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "vectors are of incompatible shape", ops = ["arith.mulsi_extended|arith.mului_extended"]}]
} {
  func.func @test_mulsi_extended_scalable_vector(%arg0: vector<[8]xi64>, %arg1: vector<[8]xi64>) -> vector<[8]xi64> {
    %low, %high = arith.mulsi_extended %arg0, %arg1 : vector<[8]xi64>
    return %high : vector<[8]xi64>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
