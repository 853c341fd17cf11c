module attributes {
  plumb.format = 1,
  plumb.cause = "A cf.switch is printed with a result number, which its parser rejects.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/224581",
  plumb.catalogue = {actual = "the output does not parse: result number not allowed in argument list", expected = "valid IR", input = "ordinary", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "fold",
  plumb.match = [
    {kind = "invalid-ir", step = "*",
     site = ["result number not allowed in argument list", "integer value too large"],
     ops = ["cf.switch"]}],
  plumb.inputs = [
    [2 : i32, 2 : i64, 0 : i16, 0 : i32, 1 : i32]]
} {
  func.func  @"f"(%v0: i32, %v1: i64, %v2: i16, %v3: i32, %v4: i32) -> (i32) {
    %v5, %v6 = "func.call"(%v0, %v0, %v0) {callee = @g0} : (i32, i32, i32) -> (i32, i32)
    %v7, %v8 = "scf.execute_region"() ({
      "cf.switch"(%v1, %v3, %v6, %v6, %v3, %v4, %v6)[^bb1, ^bb1] {case_operand_segments = array<i32: 3>, case_values = dense<3> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 3, 3>} : (i64, i32, i32, i32, i32, i32, i32) -> ()
    ^bb1(%v9: i32, %v10: i32, %v11: i32):
      "cf.switch"(%v2, %v9, %v10, %v11, %v9, %v10, %v11)[^bb2, ^bb2] {case_operand_segments = array<i32: 3>, case_values = dense<3> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 3, 3>} : (i16, i32, i32, i32, i32, i32, i32) -> ()
    ^bb2(%v12: i32, %v13: i32, %v14: i32):
      "scf.yield"(%v13, %v14) : (i32, i32) -> ()
    }) : () -> (i32, i32)
    "func.return"(%v7) : (i32) -> ()
  }
  func.func private @"g0"(%v0: i32, %v1: i32, %v2: i32) -> (i32, i32) {
    %v3 = "arith.constant"() {value = 65538 : i32} : () -> (i32)
    %v4 = "arith.constant"() {value = 1 : i32} : () -> (i32)
    %v5 = "arith.addi"(%v1, %v3) {overflowFlags = #arith.overflow<nsw>} : (i32, i32) -> (i32)
    %v6 = "arith.constant"() {value = -81 : i32} : () -> (i32)
    %v7 = "arith.addi"(%v4, %v6) {overflowFlags = #arith.overflow<nuw>} : (i32, i32) -> (i32)
    %v8 = "arith.ceildivsi"(%v7, %v6) : (i32, i32) -> (i32)
    %v9 = "arith.subi"(%v7, %v5) {overflowFlags = #arith.overflow<nsw, nuw>} : (i32, i32) -> (i32)
    "func.return"(%v8, %v9) : (i32, i32) -> ()
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{enable-patterns=none})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
