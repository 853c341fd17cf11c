module attributes {
  plumb.format = 1,
  plumb.cause = "The index and the cases of an scf.index_switch are truncated to 32 bits.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/189230",
  plumb.catalogue = {actual = "3", expected = "4", input = "special-value", releases = "19 20 21 22", report = "merged", specification = "inside"},
  plumb.verdict = "wrong-result",
  plumb.step = "convert-scf-to-cf",
  plumb.match = [
    {kind = "wrong-code|zero-sign", step = "convert-scf-to-cf", ops = ["scf.index_switch"]}],
  plumb.inputs = [
    [4 : i32, -9223372036854775807 : index, 3 : i32]]
} {
  func.func @f(%arg0: i32, %arg1: index, %arg2: i32) -> i32 {
    %0 = scf.index_switch %arg1 -> i32 
    case 1 {
      scf.yield %arg2 : i32
    }
    default {
      scf.yield %arg0 : i32
    }
    return %0 : i32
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
