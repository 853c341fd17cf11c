// The rules of linalg, tensor and bufferization, against values worked out from their definitions.
#include "oracles/SchedulePreconditions.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

/// The sets of `%r`, or the verdict of a refusal. `body` may use `%c0`, `%c1`, `%c2` and `%seven`.
std::string of(const std::string &type, const std::string &body) {
  Case testCase = parseCase("func.func @f() -> " + type + R"( {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %seven = arith.constant 7 : i32
    )" + body +
                            "\nreturn %r : " + type + "\n}");
  if (std::string gaps = firstUnsupported(testCase); !gaps.empty())
    return "no rule for " + gaps;
  Evaluation reference = evaluate(testCase, {});
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str();
  const SetTensor &sets = reference.result(0);
  return nestedText(sets.shape, [&](size_t i) { return sets.sets[i].text(sets.element); });
}

std::string tensor(const std::string &name, const std::string &values, const std::string &type) {
  return name + " = arith.constant dense<" + values + "> : tensor<" + type + ">\n";
}

std::string buffer(const std::string &name, const std::string &values, const std::string &type) {
  return tensor(name + "_values", values, type) + name + " = memref.alloc() : memref<" + type +
         ">\nbufferization.materialize_in_destination " + name + "_values in writable " + name +
         " : (tensor<" + type + ">, memref<" + type + ">) -> ()\n";
}

const std::string kFour = buffer("%r", "[1, 2, 3, 4]", "4xi32");

TEST(StructuredOps, AMatmulAddsToItsBuffer) {
  EXPECT_EQ(of("memref<2x2xi32>",
               buffer("%a", "[[1, 2], [3, 4]]", "2x2xi32") + buffer("%r", "100", "2x2xi32") + R"(
    linalg.matmul ins(%a, %a : memref<2x2xi32>, memref<2x2xi32>) outs(%r : memref<2x2xi32>))"),
            "[[107, 110], [115, 122]]");
}

TEST(StructuredOps, OperandsMayAliasUnlessTheOrderMatters) {
  EXPECT_EQ(
      of("memref<4xi32>", kFour + "linalg.mul ins(%r, %r : memref<4xi32>, memref<4xi32>) outs(%r : "
                                  "memref<4xi32>)"),
      "[1, 4, 9, 16]");
  auto copying = [](const std::string &stride) {
    std::string from = "memref<2xi32, strided<[" + stride + "]>>";
    std::string to = "memref<2xi32, strided<[" + stride + "], offset: 1>>";
    return of("memref<4xi32>",
              kFour + "%a = memref.subview %r[0][2][" + stride + "] : memref<4xi32> to " + from +
                  "\n%b = memref.subview %r[1][2][" + stride + "] : memref<4xi32> to " + to +
                  "\nlinalg.copy ins(%a : " + from + ") outs(%b : " + to + ")");
  };
  EXPECT_EQ(copying("2"), "[1, 1, 3, 3]");
  EXPECT_EQ(copying("1"), "undefined");
  EXPECT_EQ(of("memref<2x2xi32>", buffer("%r", "[[1, 2], [3, 4]]", "2x2xi32") + R"(
    linalg.matmul ins(%r, %r : memref<2x2xi32>, memref<2x2xi32>) outs(%r : memref<2x2xi32>))"),
            "undefined");
}

TEST(StructuredOps, ABufferKeepsWhatNoIterationWrites) {
  EXPECT_EQ(of("memref<2x2xi32>", buffer("%r", "0", "2x2xi32") + R"(
    linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
        outs(%r : memref<2x2xi32>) { ^bb0(%out: i32): linalg.yield %seven : i32 })"),
            "[[7, 0], [0, 7]]");
}

TEST(StructuredOps, OnlyAReductionLoopOrdersItsStores) {
  auto counting = [](const std::string &iterator) {
    return of("memref<4xi32>", kFour + buffer("%bins", "[0, 3, 0]", "3xindex") + R"(
      linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = [")" +
                                   iterator + R"("]} ins(%bins : memref<3xindex>) {
      ^bb0(%bin: index):
        %old = memref.load %r[%bin] : memref<4xi32>
        %new = arith.addi %old, %seven : i32
        memref.store %new, %r[%bin] : memref<4xi32>
        linalg.yield
      })");
  };
  EXPECT_EQ(counting("reduction"), "[15, 2, 3, 11]");
  EXPECT_EQ(counting("parallel"), "undefined");
}

TEST(StructuredOps, ASumOfLoadsMayBeTakenInAnyOrder) {
  // In order it is 2048, since each 1 is lost; the other way round it is 2050.
  EXPECT_THAT(of("memref<f16>",
                 buffer("%x", "[2048.0, 1.0, 1.0]", "3xf16") + buffer("%r", "0.0", "f16") + R"(
    linalg.reduce ins(%x : memref<3xf16>) outs(%r : memref<f16>) dimensions = [0] (%a: f16, %sum: f16) {
      %i = linalg.index 0 : index
      %v = memref.load %x[%i] : memref<3xf16>
      %s = arith.addf %v, %sum : f16
      linalg.yield %s : f16
    })"),
              "2048.0 to 2052.0");
}

TEST(StructuredOps, SoftmaxWorksInPlace) {
  EXPECT_EQ(of("memref<2xf32>", buffer("%r", "5.0", "2xf32") + R"(
    linalg.softmax dimension(0) ins(%r : memref<2xf32>) outs(%r : memref<2xf32>))"),
            "[0.5, 0.5]");
}

TEST(StructuredOps, NamedOpsGoByTheirMaps) {
  std::string operands =
      tensor("%x", "[[[1], [2], [3], [-4], [5]]]", "1x5x1xi32") + tensor("%init", "0", "1x2x1xi32");
  std::string window = " {strides = dense<2> : tensor<1xi64>, dilations = dense<1> : "
                       "tensor<1xi64>} ins(%x, %k : tensor<1x5x1xi32>, ";
  std::string init = ") outs(%init : tensor<1x2x1xi32>) -> tensor<1x2x1xi32>";
  EXPECT_EQ(of("tensor<1x2x1xi32>", operands + tensor("%k", "[[[10]], [[1]]]", "2x1x1xi32") +
                                        "%r = linalg.conv_1d_nwc_wcf" + window +
                                        "tensor<2x1x1xi32>" + init),
            "[[[12], [26]]]");
  EXPECT_EQ(of("tensor<1x2x1xi32>", operands + "%k = tensor.empty() : tensor<2xi32>\n" +
                                        "%r = linalg.pooling_nwc_max_unsigned" + window +
                                        "tensor<2xi32>" + init),
            "[[[2], [-4]]]");
}

TEST(StructuredOps, AReductionMaySpanChunks) {
  // The sum of 0 to 4999, and 5000 more for each further column.
  EXPECT_EQ(of("tensor<2xindex>", tensor("%x", "0", "5000x2xi8") + tensor("%init", "0", "2xindex") +
                                      R"(
    %r = linalg.reduce ins(%x : tensor<5000x2xi8>) outs(%init : tensor<2xindex>) dimensions = [0]
        (%a: i8, %sum: index) {
      %i = linalg.index 0 : index
      %j = linalg.index 1 : index
      %v = arith.addi %i, %j : index
      %s = arith.addi %v, %sum : index
      linalg.yield %s : index
    })"),
            "[12497500, 12502500]");
}

TEST(StructuredOps, AnOpBeyondTheFuelIsRefused) {
  EXPECT_EQ(of("tensor<3300x3300xi8>", R"(%e = tensor.empty() : tensor<3300x3300xi8>
    %r = linalg.matmul ins(%e, %e : tensor<3300x3300xi8>, tensor<3300x3300xi8>)
        outs(%e : tensor<3300x3300xi8>) -> tensor<3300x3300xi8>)"),
            "unsupported");
}

TEST(Packing, OnlyTheLastTileIsPadded) {
  auto packing = [](const std::string &padding, const std::string &tiles) {
    return of("tensor<?x2x?xi32>", tensor("%y", "[[1, 2, 3], [4, 5, 6]]", "2x3xi32") +
                                       "%n = arith.constant " + tiles + R"( : index
      %x = tensor.cast %y : tensor<2x3xi32> to tensor<2x?xi32>
      %e = tensor.empty(%n, %c2) : tensor<?x2x?xi32>
      %r = linalg.pack %x )" + padding +
                                       R"( outer_dims_perm = [1, 0] inner_dims_pos = [1]
          inner_tiles = [%c2] into %e : tensor<2x?xi32> -> tensor<?x2x?xi32>)");
  };
  EXPECT_EQ(packing("padding_value(%seven : i32)", "2"), "[[[1, 2], [4, 5]], [[3, 7], [6, 7]]]");
  EXPECT_EQ(packing("padding_value(%seven : i32)", "3"), "undefined");
  EXPECT_EQ(packing("", "2"), "undefined");
}

TEST(Packing, UnpackDropsThePadding) {
  EXPECT_EQ(of("tensor<3xi32>", tensor("%x", "[[1, 2], [3, 4]]", "2x2xi32") + R"(
    %e = tensor.empty() : tensor<3xi32>
    %r = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [2] into %e
        : tensor<2x2xi32> -> tensor<3xi32>)"),
            "[1, 2, 3]");
}

TEST(TensorOps, RegionsSeePositionsInTheResult) {
  EXPECT_EQ(of("tensor<2x?xindex>", R"(%r = tensor.generate %c2 { ^bb0(%i: index, %j: index):
      %d = arith.subi %i, %j : index
      tensor.yield %d : index } : tensor<2x?xindex>)"),
            "[[0, -1], [1, 0]]");
  EXPECT_EQ(of("tensor<4xindex>", tensor("%x", "9", "1xindex") + R"(
    %r = tensor.pad %x low[2] high[1] { ^bb0(%i: index): tensor.yield %i : index }
        : tensor<1xindex> to tensor<4xindex>)"),
            "[0, 1, 9, 3]");
}

TEST(TensorOps, GatherAndScatterMoveSlices) {
  auto operands = [](const std::string &indices) {
    return tensor("%x", "[[1, 2, 3], [4, 5, 6]]", "2x3xi32") + tensor("%i", indices, "2x1xindex");
  };
  auto gather = [&](const std::string &indices) {
    return of("tensor<2x2xi32>", operands(indices) + R"(%r = tensor.gather %x[%i] gather_dims([1])
        : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>)");
  };
  EXPECT_EQ(gather("[[2], [0]]"), "[[3, 6], [1, 4]]");
  EXPECT_EQ(gather("[[3], [0]]"), "undefined");
  auto scatter = [&](const std::string &indices) {
    return of("tensor<2x3xi32>",
              operands(indices) + tensor("%s", "[[[10], [20]], [[30], [40]]]", "2x2x1xi32") + R"(
      %r = tensor.scatter %s into %x[%i] scatter_dims([1]) unique
          : (tensor<2x2x1xi32>, tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>)");
  };
  EXPECT_EQ(scatter("[[2], [0]]"), "[[30, 2, 10], [40, 5, 20]]");
  EXPECT_EQ(scatter("[[2], [2]]"), "undefined");
}

TEST(TensorOps, BitcastAndReshape) {
  EXPECT_EQ(of("tensor<2xi16>", tensor("%x", "[1.0, -0.0]", "2xf16") +
                                    "%r = tensor.bitcast %x : tensor<2xf16> to tensor<2xi16>"),
            "[15360, -32768]");
  auto reshape = [](const std::string &shape) {
    return of("tensor<?x?xi32>",
              tensor("%x", "[1, 2]", "2xi32") + tensor("%s", shape, "2xi32") + R"(
      %r = tensor.reshape %x(%s) : (tensor<2xi32>, tensor<2xi32>) -> tensor<?x?xi32>)");
  };
  EXPECT_EQ(reshape("[2, 1]"), "[[1], [2]]");
  EXPECT_EQ(reshape("[2, 2]"), "undefined");
}

TEST(Bufferization, ABufferMayNotChangeBehindItsTensor) {
  std::string cast = buffer("%m", "[1, 2]", "2xi32") +
                     "%t = bufferization.to_tensor %m restrict : memref<2xi32> to tensor<2xi32>\n";
  std::string store = "memref.store %seven, %m[%c0] : memref<2xi32>\n";
  std::string extract = "%r = tensor.extract %t[%c0] : tensor<2xi32>\n";
  EXPECT_EQ(of("i32", cast + extract + store), "1");
  EXPECT_EQ(of("i32", cast + store + extract), "unsupported");
  EXPECT_EQ(of("i32", cast + "memref.dealloc %m : memref<2xi32>\n" + extract), "unsupported");
}

TEST(Bufferization, AWritableTensorLeavesItsBufferOpen) {
  std::string insert = buffer("%r", "[1, 2]", "2xi32") + R"(
    %t = bufferization.to_tensor %r restrict writable : memref<2xi32> to tensor<2xi32>
    %u = tensor.insert %seven into %t[%c0] : tensor<2xi32>
  )";
  EXPECT_EQ(of("memref<2xi32>", insert), "[anything, anything]");
  EXPECT_EQ(of("memref<2xi32>", insert + "bufferization.materialize_in_destination %u in writable "
                                         "%r : (tensor<2xi32>, memref<2xi32>) -> ()"),
            "[7, 2]");
}

TEST(Bufferization, ATensorsBufferAndACloneAreOnlyRead) {
  std::string load = "%r = memref.load %m[%c1] : memref<2xi32>\n";
  std::string cast = tensor("%x", "[1, 2]", "2xi32") + R"(
    %t = bufferization.alloc_tensor() copy(%x) : tensor<2xi32>
    %m = bufferization.to_buffer %t read_only : tensor<2xi32> to memref<2xi32>
  )";
  EXPECT_EQ(of("i32", cast + load), "2");
  EXPECT_EQ(of("i32", cast + "memref.store %seven, %m[%c0] : memref<2xi32>\n" + load), "undefined");
  EXPECT_EQ(of("i32", cast + "%u = tensor.insert %seven into %t[%c1] : tensor<2xi32>\n" + load),
            "unsupported");
  std::string clone = buffer("%x", "[1, 2]", "2xi32") +
                      "%m = bufferization.clone %x : memref<2xi32> to memref<2xi32>\n";
  EXPECT_EQ(of("i32", clone + load), "2");
  EXPECT_EQ(of("i32", clone + "memref.store %seven, %x[%c0] : memref<2xi32>\n" + load),
            "undefined");
}

TEST(Bufferization, DeallocFreesWhatIsOwnedAndNotRetained) {
  auto after = [](const std::string &condition, const std::string &retained) {
    return of("i1", buffer("%a", "true", "i1") + buffer("%b", "true", "i1") +
                        "%owned = arith.constant " + condition + R"(
      %kept = bufferization.dealloc (%a, %a : memref<i1>, memref<i1>) if (%owned, %owned) retain ()" +
                        retained + R"( : memref<i1>)
      %true = memref.load %a[] : memref<i1>
      %r = arith.andi %kept, %true : i1)");
  };
  EXPECT_EQ(after("true", "%a"), "true");
  EXPECT_EQ(after("false", "%a"), "false");
  EXPECT_EQ(after("false", "%b"), "false");
  EXPECT_EQ(after("true", "%b"), "undefined");
}

TEST(Bufferization, ATensorIsFreedAfterItsLastUse) {
  std::string filled = R"(%e = bufferization.alloc_tensor() : tensor<2xi32>
    %t = linalg.fill ins(%seven : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>
  )";
  std::string extract = "%r = tensor.extract %t[%c0] : tensor<2xi32>\n";
  std::string dealloc = "bufferization.dealloc_tensor %t : tensor<2xi32>\n";
  EXPECT_EQ(of("i32", filled + extract + dealloc), "7");
  EXPECT_EQ(of("i32", filled + dealloc + extract), "unsupported");
  EXPECT_EQ(of("i32", filled + extract + dealloc + dealloc), "unsupported");
}

/// The precondition that `transform` breaks on a reduction over buffers with this `update`.
std::string brokenBy(const std::string &transform, const std::string &update) {
  Case testCase = parseCase(R"(module {
    func.func @f(%x: memref<2x2xi8>, %sum: memref<i8>) {
      linalg.reduce ins(%x : memref<2x2xi8>) outs(%sum : memref<i8>) dimensions = [0, 1] (%a: i8, %b: i8) {
        %s = )" + update + R"( : i8
        linalg.yield %s : i8
      }
      return
    }
    module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!transform.any_op) -> !transform.any_op
        )" + transform + R"(
        transform.yield
      }
    }
  })",
                            "builtin.module(transform-interpreter,symbol-dce)");
  return brokenPrecondition(testCase, evaluate(testCase, testCase.runs.front()).frame);
}

TEST(SchedulePreconditions, HoldForBuffersToo) {
  std::string types = " : (!transform.any_op) -> (!transform.any_op, !transform.any_op";
  std::string tile =
      "%t:2 = transform.structured.tile_using_for %op tile_sizes [0, 1]" + types + ")";
  EXPECT_EQ(brokenBy(tile, "arith.addi %a, %b"), "");
  EXPECT_THAT(brokenBy(tile, "arith.subi %a, %b"), HasSubstr("reordered"));
  EXPECT_THAT(brokenBy(tile, "arith.addi %a, %b overflow<nsw>"), HasSubstr("reordered"));
  EXPECT_THAT(
      brokenBy("%t:2 = transform.structured.tile_using_forall %op tile_sizes [1]" + types + ")",
               "arith.addi %a, %b"),
      HasSubstr("threads"));
  // This one rewrites the combiner, and should drop its flag.
  EXPECT_EQ(
      brokenBy("%t:4 = transform.structured.tile_reduction_using_for %op by tile_sizes = [1]" +
                   types + ", !transform.any_op, !transform.any_op)",
               "arith.addi %a, %b overflow<nsw>"),
      "");
}

} // namespace
} // namespace plumb
