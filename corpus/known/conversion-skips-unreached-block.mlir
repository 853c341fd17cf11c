module attributes {
  plumb.format = 1,
  plumb.cause = "A conversion leaves the ops of a block that nothing reaches, although it changes the types that they use.",
  plumb.catalogue = {actual = "'func.call' op 'gN' does not reference a valid function", expected = "valid IR", input = "exotic", releases = "17 19 20 21 22", report = "none", specification = "inside"},
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm", site = "does not reference a valid function", ops = ["func.call"]}],
  plumb.inputs = [
    [dense<1> : tensor<1xi32>, 0 : i32, true, true]]
} {
  func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: i1, %arg3: i1) {
    scf.execute_region {
      cf.cond_br %arg2, ^bb2(%arg1 : i32), ^bb2(%arg1 : i32)
    ^bb1(%0: i32):  // pred: ^bb1
      func.call @g0(%arg0) : (memref<1xi32>) -> ()
      cf.cond_br %arg3, ^bb1(%0 : i32), ^bb2(%0 : i32)
    ^bb2(%1: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield
    }
    return
  }
  func.func private @g0(%arg0: memref<1xi32>) {
    return
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "An affine op in a block that nothing reaches is left, with an index that is no longer affine.",
  plumb.verdict = "invalid-ir",
  plumb.step = "lower-affine",
  plumb.match = [
    {kind = "invalid-ir", step = "lower-affine",
     site = ["cannot be used as a dimension id", "cannot be used as a symbol"], ops = ["cf.*"]}],
  plumb.inputs = [
    [dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0, 17.0, 18.0], [19.0, 20.0, 21.0, 22.0, 23.0, 24.0], [25.0, 26.0, 27.0, 28.0, 29.0, 30.0], [31.0, 32.0, 33.0, 34.0, 35.0, 36.0]]> : tensor<6x6xf16>, dense<[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], [7.0, 8.0, 9.0, 10.0, 11.0, 12.0], [13.0, 14.0, 15.0, 16.0, 17.0, 18.0], [19.0, 20.0, 21.0, 22.0, 23.0, 24.0], [25.0, 26.0, 27.0, 28.0, 29.0, 30.0], [31.0, 32.0, 33.0, 34.0, 35.0, 36.0]]> : tensor<6x6xf16>, 3 : index, 1 : index, dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf16>, 1 : index, 1 : index, false, 1.0 : f16, 0 : index, 1.0 : f16, 0 : index, 3 : index, 1 : index, 2 : index, 4 : index, 4 : index, 3 : index, 1 : index, 1.0 : f16, -2 : index, 0 : index]]
} {
  func.func @f(%arg0: memref<6x6xf16>, %arg1: memref<6x6xf16>, %arg2: index, %arg3: index, %arg4: memref<2x2x2xf16>, %arg5: index, %arg6: index, %arg7: i1, %arg8: f16, %arg9: index, %arg10: f16, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: f16, %arg20: index, %arg21: index) {
    scf.execute_region {
      %subview = memref.subview %arg0[0, 0] [6, 5] [1, 1] : memref<6x6xf16> to memref<6x5xf16, strided<[6, 1]>>
      %0 = affine.load %arg1[symbol(%arg2), symbol(%arg3)] : memref<6x6xf16>
      affine.store %0, %subview[0, 4] : memref<6x5xf16, strided<[6, 1]>>
      %1 = affine.load %subview[0, 0] : memref<6x5xf16, strided<[6, 1]>>
      affine.store %1, %arg4[0, symbol(%arg5), symbol(%arg6)] : memref<2x2x2xf16>
      cf.cond_br %arg7, ^bb4(%arg21 : index), ^bb1(%arg21 : index)
    ^bb1(%2: index):  // pred: ^bb0
      affine.store %arg8, %arg4[0, symbol(%arg9), 0] : memref<2x2x2xf16>
      cf.cond_br %arg7, ^bb2(%2 : index), ^bb3(%2 : index)
    ^bb2(%3: index):  // 2 preds: ^bb1, ^bb3
      affine.for %arg22 = 0 to 6 {
        %15:2 = scf.execute_region -> (f16, index) {
          %18 = affine.load %arg4[0, 1, %arg22 mod 2] : memref<2x2x2xf16>
          %19 = arith.cmpi slt, %3, %arg22 : index
          cf.cond_br %19, ^bb3(%arg21, %18, %arg22 : index, f16, index), ^bb2(%arg21, %arg10, %arg22 : index, f16, index)
        ^bb1(%20: index, %21: f16, %22: index):  // no predecessors
          %23 = affine.load %arg0[0, %arg22] : memref<6x6xf16>
          cf.br ^bb4(%20, %23, %22 : index, f16, index)
        ^bb2(%24: index, %25: f16, %26: index):  // pred: ^bb0
          cf.br ^bb4(%24, %arg10, %26 : index, f16, index)
        ^bb3(%27: index, %28: f16, %29: index):  // pred: ^bb0
          %30 = arith.cmpi ne, %27, %arg20 : index
          cf.cond_br %30, ^bb4(%27, %28, %29 : index, f16, index), ^bb4(%27, %arg10, %arg22 : index, f16, index)
        ^bb4(%31: index, %32: f16, %33: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb3
          scf.yield %32, %33 : f16, index
        }
        %16 = affine.load %arg4[1, 0, %arg22 mod 2] : memref<2x2x2xf16>
        %17 = arith.mulf %16, %16 : f16
        affine.store %17, %arg4[0, 0, %arg22 mod 2] : memref<2x2x2xf16>
      }
      %4 = affine.load %arg0[2, 0] : memref<6x6xf16>
      affine.store %4, %arg0[0, 0] : memref<6x6xf16>
      %5 = arith.cmpi sge, %3, %3 : index
      cf.cond_br %5, ^bb4(%3 : index), ^bb4(%3 : index)
    ^bb3(%6: index):  // pred: ^bb1
      %7 = affine.load %arg4[0, symbol(%arg11), 1] : memref<2x2x2xf16>
      %8 = arith.mulf %7, %arg19 : f16
      affine.store %8, %arg0[symbol(%arg12), 5] : memref<6x6xf16>
      %9 = affine.load %arg1[symbol(%arg13), 1] : memref<6x6xf16>
      affine.store %9, %arg0[2, symbol(%arg14)] : memref<6x6xf16>
      %10 = affine.load %arg1[0, 5] : memref<6x6xf16>
      %11 = arith.addf %10, %10 : f16
      affine.store %11, %arg0[symbol(%arg15) + 1, symbol(%arg16)] : memref<6x6xf16>
      %12 = arith.addi %6, %arg18 : index
      %13 = arith.cmpi slt, %12, %arg17 : index
      cf.cond_br %13, ^bb2(%12 : index), ^bb4(%12 : index)
    ^bb4(%14: index):  // 4 preds: ^bb0, ^bb2, ^bb2, ^bb3
      scf.yield
    }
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

// -----

module attributes {
  plumb.format = 1,
  plumb.cause = "A block that nothing reaches is not converted, and keeps its old types and ops.",
  plumb.verdict = "invalid-ir",
  plumb.step = "convert-to-llvm",
  plumb.match = [
    {kind = "invalid-ir", step = "convert-to-llvm",
     site = ["type mismatch for bb argument", "op expects parent op 'func.func'"]},
    {kind = "residual-op", step = "convert-to-llvm", site = "'cf."}],
  plumb.inputs = [
    [false, 1.0 : f32, 0 : index]]
} {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: index) -> f32 {
    %0 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb2(%arg2, %arg1 : index, f32), ^bb2(%arg2, %arg1 : index, f32)
    ^bb1(%1: index, %2: f32):  // no predecessors
      cf.br ^bb2(%1, %2 : index, f32)
    ^bb2(%3: index, %4: f32):  // 3 preds: ^bb0, ^bb0, ^bb1
      scf.yield %4 : f32
    }
    return %0 : f32
  }
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf,convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
