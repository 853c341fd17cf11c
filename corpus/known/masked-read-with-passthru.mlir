module attributes {
  plumb.format = 1,
  plumb.cause = "A masked transfer with a passthru keeps its vector.mask, and is then expanded inside it.",
  plumb.catalogue = {actual = "'vector.mask' op expects only one operation to mask", expected = "valid IR", input = "ordinary", releases = "16 17 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-vector-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-vector-to-llvm", site = "expects only one operation to mask", ops = ["vector.transfer_read"]}],
  plumb.inputs = [
    [dense<1.0> : tensor<1xf32>, 6 : index, dense<[false, false, true, false, false, false, true, true, false, false, false, false, true, false, true, true]> : vector<16xi1>, dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]> : vector<16xf32>, 0.0 : f32]]
} {
  func.func @vector_mask_passthru(%arg0: tensor<1xf32>, %arg1: index, %arg2: vector<16xi1>, %arg3: vector<16xf32>, %arg4: f32) -> vector<16xf32> {
    %0 = vector.mask %arg2, %arg3 { vector.transfer_read %arg0[%arg1], %arg4 : tensor<1xf32>, vector<16xf32> } : vector<16xi1> -> vector<16xf32>
    return %0 : vector<16xf32>
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask),one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops buffer-alignment=0},convert-vector-to-scf,convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
