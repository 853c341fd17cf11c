// The oracle against values worked out from VectorOps.td.
#include "tests/support/Cases.h"

namespace plumb {
namespace {

/// Values that any test may use. `%buffer` holds `%grid`, and `%row` holds `%four`.
const std::string kPrelude = R"(
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %minus = arith.constant -1 : index
  %nine = arith.constant 9 : i32
  %pair = arith.constant dense<[10, 20]> : vector<2xi32>
  %four = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
  %nines = arith.constant dense<9> : vector<4xi32>
  %odd = arith.constant dense<[false, true, false, true]> : vector<4xi1>
  %half = vector.constant_mask [2] : vector<4xi1>
  %grid = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %tensor = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %buffer = memref.alloca() : memref<2x3xi32>
  vector.store %grid, %buffer[%c0, %c0] : memref<2x3xi32>, vector<2x3xi32>
  %row = memref.alloca() : memref<4xi32>
  vector.store %four, %row[%c0] : memref<4xi32>, vector<4xi32>
)";
const std::string kThenRow = "\n%r = vector.load %row[%c0] : memref<4xi32>, vector<4xi32>";

/// The acceptable sets of `%r`, or the verdict of the refusal.
std::string of(const std::string &type, const std::string &body, bool isLowered = false) {
  // The second result keeps a run whose first is all poison.
  Case testCase = parseCase("func.func @f() -> (" + type + ", i32) {" + kPrelude + body +
                            "\nreturn %r, %nine : " + type + ", i32\n}");
  EXPECT_EQ(firstUnsupported(testCase), "");
  EvaluationOptions options;
  if (isLowered)
    options.observables = observablesOf(testCase);
  Evaluation reference = evaluate(testCase, testCase.runs.front(), options);
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str();
  const SetTensor &sets = reference.result(0);
  return nestedText(sets.shape, [&](size_t i) { return sets.sets[i].text(sets.element); });
}

std::string ofFour(const std::string &body) { return of("vector<4xi32>", body); }

TEST(VectorRules, TransfersPadPermuteAndBroadcast) {
  for (auto [base, type] : {std::pair<std::string, std::string>{"%tensor", "tensor<2x3xi32>"},
                            {"%buffer", "memref<2x3xi32>"}}) {
    auto read = [&](const std::string &at, const std::string &results,
                    const std::string &more = "") {
      return of("vector<2x2xi32>", "%r = vector.transfer_read " + base + at +
                                       ", %nine {permutation_map = affine_map<(i, j) -> " +
                                       results + ">" + more + "} : " + type + ", vector<2x2xi32>");
    };
    EXPECT_EQ(read("[%c1, %c1]", "(i, j)"), "[[5, 6], [9, 9]]");
    EXPECT_EQ(read("[%c0, %c2]", "(j, i)"), "[[3, 6], [9, 9]]");
    EXPECT_EQ(read("[%c0, %c1]", "(i, 0)"), "[[2, 2], [5, 5]]");
    EXPECT_EQ(read("[%c1, %c1]", "(i, j)", ", in_bounds = [true, true]"), "undefined");
    EXPECT_EQ(read("[%c2, %c3]", "(0, j)"), "undefined");
    EXPECT_EQ(read("[%c0, %minus]", "(i, j)"), "undefined");
  }
}

TEST(VectorRules, ATransfersMaskHasTheOrderOfItsBase) {
  EXPECT_EQ(of("vector<3x2xi32>", R"(%m = vector.constant_mask [1, 2] : vector<2x3xi1>
    %r = vector.transfer_read %buffer[%c0, %c0], %nine, %m
      {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x3xi32>, vector<3x2xi32>)"),
            "[[1, 9], [2, 9], [9, 9]]");
}

TEST(VectorRules, BothMasksOfATransferApply) {
  EXPECT_EQ(ofFour(R"(vector.mask %half {
      vector.transfer_write %nines, %row[%c0], %odd : vector<4xi32>, memref<4xi32>
    } : vector<4xi1>)" +
                   kThenRow),
            "[1, 9, 3, 4]");
  EXPECT_EQ(ofFour(R"(%r = vector.mask %half, %four {
      vector.transfer_read %row[%c2], %nine, %odd : memref<4xi32>, vector<4xi32>
    } : vector<4xi1> -> vector<4xi32>)"),
            "[9, 4, 3, 4]");
}

TEST(VectorRules, AWriteToATensorDropsWhatLiesPastTheEnd) {
  EXPECT_EQ(of("tensor<2x3xi32>",
               "%r = vector.transfer_write %nines, %tensor[%c0, %c1] : vector<4xi32>, "
               "tensor<2x3xi32>"),
            "[[1, 9, 9], [4, 5, 6]]");
}

TEST(VectorRules, MemRefsOfVectors) {
  std::string rows = R"(%whole = memref.alloca() : memref<vector<2x3xi32>>
    memref.store %grid, %whole[] : memref<vector<2x3xi32>>
    %rows = vector.type_cast %whole : memref<vector<2x3xi32>> to memref<2xvector<3xi32>>
  )";
  EXPECT_EQ(of("vector<3xi32>",
               rows + "%r = vector.load %rows[%c1] : memref<2xvector<3xi32>>, vector<3xi32>"),
            "[4, 5, 6]");
  EXPECT_EQ(of("vector<2x3xi32>", rows + R"(%pad = arith.constant dense<[7, 8, 9]> : vector<3xi32>
    %r = vector.transfer_read %rows[%c1], %pad : memref<2xvector<3xi32>>, vector<2x3xi32>)"),
            "[[4, 5, 6], [7, 8, 9]]");
}

TEST(VectorRules, MaskedAccessesSpreadOrCompress) {
  std::string types = " : memref<4xi32>, vector<4xi1>, vector<4xi32>";
  std::string into = types + " into vector<4xi32>";
  EXPECT_EQ(ofFour("%r = vector.maskedload %row[%c2], %half, %nines" + into), "[3, 4, 9, 9]");
  EXPECT_EQ(ofFour("%r = vector.maskedload %row[%c2], %odd, %nines" + into), "undefined");
  EXPECT_EQ(ofFour("%r = vector.expandload %row[%c2], %odd, %nines" + into), "[9, 3, 9, 4]");
  EXPECT_EQ(ofFour("vector.maskedstore %row[%c0], %odd, %nines" + types + kThenRow),
            "[1, 9, 3, 9]");
  EXPECT_EQ(ofFour("vector.compressstore %row[%c0], %odd, %four" + types + kThenRow),
            "[2, 4, 3, 4]");
}

TEST(VectorRules, OnlyAStepsOutputMayRunOnIntoTheNextRow) {
  std::string load = "%r = vector.load %buffer[%c0, %c1] : memref<2x3xi32>, vector<4xi32>";
  EXPECT_EQ(ofFour(load), "undefined");
  EXPECT_EQ(of("vector<4xi32>", load, /*isLowered=*/true), "[2, 3, 4, 5]");
}

TEST(VectorRules, OnlyAStepsOutputMayMaskOffARowThatDoesNotExist) {
  std::string read = R"(%none = vector.constant_mask [0] : vector<4xi1>
    %r = vector.transfer_read %buffer[%c3, %c0], %nine, %none : memref<2x3xi32>, vector<4xi32>)";
  EXPECT_EQ(ofFour(read), "undefined");
  EXPECT_EQ(of("vector<4xi32>", read, /*isLowered=*/true), "[9, 9, 9, 9]");
}

TEST(VectorRules, GatherAndScatter) {
  std::string indices = "%i = arith.constant dense<[100, 1, 100, -1]> : vector<4xi32>\n";
  std::string types = ", vector<4xi32>, vector<4xi1>, vector<4xi32>";
  EXPECT_EQ(ofFour(indices + "%r = vector.gather %tensor[%c1, %c1][%i], %odd, %nines : " +
                   "tensor<2x3xi32>" + types + " into vector<4xi32>"),
            "[9, 6, 9, 4]");
  auto scatter = [&](const std::string &operands) {
    return ofFour(indices + "%same = arith.constant dense<0> : vector<4xi32>\n" +
                  "vector.scatter %row[%c1]" + operands + " : memref<4xi32>" + types + kThenRow);
  };
  EXPECT_EQ(scatter("[%i], %odd, %four"), "[4, 2, 2, 4]");
  EXPECT_EQ(scatter("[%i], %half, %four"), "undefined");
  EXPECT_EQ(scatter("[%same], %odd, %four"), "undefined");
}

TEST(VectorRules, WhatTheModelLacksIsUnsupported) {
  EXPECT_EQ(ofFour("%plain = memref.alloc() : memref<4xi32>\n%r = vector.load %plain[%c0] "
                   "{alignment = 16} : memref<4xi32>, vector<4xi32>"),
            "unsupported");
  EXPECT_EQ(of("vector<4xf32>",
               "%r = vector.transfer_read %row[%c0], %nine : memref<4xi32>, vector<4xf32>"),
            "unsupported");
  EXPECT_EQ(of("vector<2xi32>",
               "%r = vector.multi_reduction <maximumf>, %pair, %pair [] : vector<2xi32> to "
               "vector<2xi32>"),
            "unsupported");
}

TEST(VectorRules, PoisonIndices) {
  auto extract = [](const std::string &position) {
    return of("i32", "%r = vector.extract %grid" + position + " : i32 from vector<2x3xi32>");
  };
  EXPECT_EQ(extract("[%c1, 2]"), "6");
  EXPECT_EQ(extract("[-1, 2]"), "poison");
  EXPECT_EQ(extract("[0, %minus]"), "poison");
  EXPECT_EQ(extract("[0, %c3]"), "poison");
  EXPECT_EQ(of("vector<2xi32>", "%r = vector.insert %nine, %pair[-1] : i32 into vector<2xi32>"),
            "[poison, poison]");
  EXPECT_EQ(ofFour("%r = vector.shuffle %pair, %four [5, -1, 0, 2] : vector<2xi32>, vector<4xi32>"),
            "[4, poison, 10, 1]");
}

TEST(VectorRules, LanesMove) {
  EXPECT_EQ(ofFour(R"(%even, %rest = vector.deinterleave %four : vector<4xi32> -> vector<2xi32>
    %r = vector.interleave %rest, %pair : vector<2xi32> -> vector<4xi32>)"),
            "[2, 10, 4, 20]");
  EXPECT_EQ(of("vector<1x3xi32>", R"(%r = vector.extract_strided_slice %grid
    {offsets = [1], sizes = [1], strides = [1]} : vector<2x3xi32> to vector<1x3xi32>)"),
            "[[4, 5, 6]]");
  EXPECT_EQ(of("vector<2x3xi32>", R"(%r = vector.insert_strided_slice %pair, %grid
    {offsets = [1, 1], strides = [1]} : vector<2xi32> into vector<2x3xi32>)"),
            "[[1, 2, 3], [4, 10, 20]]");
  EXPECT_EQ(of("i32", "%first, %r = vector.to_elements %pair : vector<2xi32>"), "20");
  EXPECT_EQ(ofFour("%r = vector.mask %odd, %nines { vector.yield %four : vector<4xi32> } : "
                   "vector<4xi1> -> vector<4xi32>"),
            "[9, 2, 9, 4]");
}

TEST(VectorRules, BitcastsAreLittleEndian) {
  auto cast = [](const std::string &values, const std::string &from, const std::string &to) {
    return of("vector<" + to + ">", "%x = arith.constant dense<" + values + "> : vector<" + from +
                                        ">\n%r = vector.bitcast %x : vector<" + from +
                                        "> to vector<" + to + ">");
  };
  EXPECT_EQ(cast("[1, 2, -1, -1]", "4xi8", "2xi16"), "[513, -1]");
  EXPECT_EQ(cast("[-2.0]", "1xf32", "2xi16"), "[0, -16384]");
  EXPECT_EQ(cast("[0x321, 0x654]", "2xi12", "3xi8"), "[33, 67, 101]");
  EXPECT_EQ(cast("[0x7E00]", "1xf16", "1xi16"),
            "[" + IntRange::anything(Element::I16).text(Element::I16) + "]");
}

TEST(VectorRules, ReductionsAndScans) {
  EXPECT_EQ(ofFour("%r = vector.multi_reduction <add>, %four, %nines [] : vector<4xi32> to "
                   "vector<4xi32>"),
            "[10, 11, 12, 13]");
  auto scan = [](const std::string &initial, const std::string &inclusive) {
    return ofFour("%i = arith.constant dense<" + initial + "> : vector<i32>\n" +
                  "%r, %last = vector.scan <add>, %four, %i {reduction_dim = 0, inclusive = " +
                  inclusive + "} : vector<4xi32>, vector<i32>");
  };
  EXPECT_EQ(scan("0", "true"), "[1, 3, 6, 10]");
  EXPECT_EQ(scan("5", "false"), "[5, 6, 8, 11]");
  EXPECT_EQ(scan("1", "true"), "[1 to 2, 3 to 4, 6 to 7, 10 to 11]");
}

TEST(VectorRules, Contractions) {
  std::string product = R"(vector.contract {iterator_types = ["parallel", "reduction"],
    indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>,
                     affine_map<(i, k) -> (i)>]} %a, %b, %pair
    : vector<2x2xi8>, vector<2xi8> into vector<2xi32>)";
  std::string factors = R"(%a = arith.constant dense<[[100, -1], [2, 3]]> : vector<2x2xi8>
    %b = arith.constant dense<[100, 7]> : vector<2xi8>
    %m = vector.constant_mask [1, 1] : vector<2x2xi1>
    %r = )";
  EXPECT_EQ(of("vector<2xi32>", factors + product), "[10003, 241]");
  EXPECT_EQ(of("vector<2xi32>",
               factors + "vector.mask %m {" + product + "} : vector<2x2xi1> -> vector<2xi32>"),
            "[10010, 20]");
  EXPECT_EQ(
      of("vector<2x2xi32>", "%r = vector.outerproduct %pair, %pair : vector<2xi32>, vector<2xi32>"),
      "[[100, 200], [200, 400]]");
  EXPECT_EQ(ofFour(R"(%r = vector.mask %odd {
      vector.outerproduct %four, %nine, %nines : vector<4xi32>, i32
    } : vector<4xi1> -> vector<4xi32>)"),
            "[9, 27, 9, 45]");
}

TEST(VectorRules, AFusedProductIsNotRounded) {
  // 4097^2 = 16785409, which f32 rounds to 16785408.
  EXPECT_EQ(of("vector<1xf32>", R"(%a = arith.constant dense<4097.0> : vector<1xf32>
    %c = arith.constant dense<-16785408.0> : vector<1xf32>
    %r = vector.fma %a, %a, %c : vector<1xf32>)"),
            "[1.0]");
}

TEST(VectorRules, AContractionMayFuseBitsThatNoLongDoubleHolds) {
  // (1 + 2^-40)^2 - (1 + 2^-39) = 2^-80.
  Case testCase = parseCase(R"(func.func @f() -> f64 {
    %a = arith.constant dense<0x3FF0000000001000> : vector<1xf64>
    %c = arith.constant 0xBFF0000000002000 : f64
    %r = vector.contract {iterator_types = ["reduction"], indexing_maps =
      [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]} %a, %a, %c
      : vector<1xf64>, vector<1xf64> into f64
    return %r : f64
  })");
  FloatSet sum = evaluate(testCase, testCase.runs.front()).result(0).sets.front().floats();
  EXPECT_TRUE(sum.contains(0));
  EXPECT_TRUE(sum.contains(0x1p-80));
}

TEST(VectorBitcast, AMaxnumfNeedNotIgnoreASignalingNaNThatItMakes) {
  Case testCase = parseCase(
      withInputs("dense<0x7FA00000> : vector<1xi32>, dense<2.0> : vector<1xf32>",
                 R"(func.func @f(%bits: vector<1xi32>, %y: vector<1xf32>) -> vector<1xf32> {
    %x = vector.bitcast %bits : vector<1xi32> to vector<1xf32>
    %r = arith.maxnumf %x, %y : vector<1xf32>
    return %r : vector<1xf32>
  })"));
  EXPECT_TRUE(evaluate(testCase, testCase.runs[0])
                  .result(0)
                  .sets[0]
                  .contains(Number::ofFloat(2, Element::F32)));
  EXPECT_FALSE(evaluate(testCase, testCase.runs[0]).result(0).sets[0].isExact());
}

} // namespace
} // namespace plumb
