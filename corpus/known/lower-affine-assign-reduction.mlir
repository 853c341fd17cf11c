module attributes {
  plumb.format = 1,
  plumb.cause = "The neutral element of an assign reduction is asked for, although it has none.",
  plumb.upstream = "https://github.com/llvm/llvm-project/pull/186189",
  plumb.catalogue = {actual = "Failed to infer result type(s):", expected = "valid IR", input = "exotic", releases = "22", report = "merged", specification = "inside"},
  plumb.verdict = "crash",
  plumb.step = "lower-affine",
  plumb.match = [
    {kind = "crash", step = "lower-affine", site = "getIdentityValue"}],
  plumb.inputs = [
    []]
} {
  func.func @f() {
    return
  }
  func.func private @g0(%arg0: memref<3x?x?xi8>) {
    %c-1_i8 = arith.constant -1 : i8
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.parallel (%arg1) = (0) to (min(0, 1)) reduce ("assign") -> (i8) {
      %6 = affine.load %arg0[0, 0, %arg1 + symbol(%c1)] : memref<3x?x?xi8>
      affine.yield %6 : i8
    }
    %1 = affine.load %arg0[symbol(%c0), 1, 0] : memref<3x?x?xi8>
    %2 = arith.xori %0, %c-1_i8 : i8
    %3 = arith.addi %2, %1 : i8
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg0 : memref<3x?x?xi8> -> memref<i8>, index, index, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [1], sizes: [%c1, %c1, 1], strides: [%strides#0, %strides#1, 1] : memref<i8> to memref<?x?x1xi8, strided<[?, ?, 1], offset: ?>>
    %4 = affine.load %arg0[2, 0, 0] : memref<3x?x?xi8>
    %5 = arith.xori %4, %3 : i8
    affine.store %5, %reinterpret_cast[0, 0, 0] : memref<?x?x1xi8, strided<[?, ?, 1], offset: ?>>
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
