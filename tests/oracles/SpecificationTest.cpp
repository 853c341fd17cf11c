// The oracle against values worked out from TOSA 1.0.2 and MLIR's op definitions.
#include "edits/Edits.h"
#include "oracles/Legality.h"
#include "tests/support/Cases.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace plumb {
namespace {

struct Operand {
  std::string values;
  /// "2x3xf32", or "shape" for a `!tosa.shape`.
  std::string type;
};

std::string spellSpecials(std::string values, StringRef type) {
  bool half = type.ends_with("xf16");
  for (auto [word, bits] : {std::pair{"nan", half ? "0x7E00" : "0x7FC00000"},
                            {"-inf", half ? "0xFC00" : "0xFF800000"},
                            {"inf", half ? "0x7C00" : "0x7F800000"}})
    while (llvm::Regex(word).match(values))
      values = llvm::Regex(word).sub(bits, values);
  return values;
}

std::string describe(const Case &testCase, size_t result = 0) {
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str();
  const SetTensor &sets = reference.result(result);
  return nestedText(sets.shape, [&](size_t i) { return sets.sets[i].text(sets.element); });
}

/// The acceptable sets of one op on constants.
std::string of(const std::string &op, const std::vector<Operand> &operands,
               const std::string &result, const std::string &attributes = "") {
  std::string body;
  std::vector<std::string> names;
  std::vector<std::string> types;
  for (const auto &[values, type] : operands) {
    names.push_back("%c" + std::to_string(names.size()));
    std::string rank = std::to_string(llvm::count(values, ',') + 1);
    types.push_back(type == "shape" ? "!tosa.shape<" + rank + ">" : "tensor<" + type + ">");
    body += names.back() +
            (type == "shape" ? " = tosa.const_shape {values = dense<" + values + "> : tensor<" +
                                   rank + "xindex>} : () -> "
                             : " = arith.constant dense<" + spellSpecials(values, type) + "> : ") +
            types.back() + "\n";
  }
  return describe(parseCase("func.func @f() -> tensor<" + result + "> {\n" + body + "%r = \"" + op +
                            "\"(" + llvm::join(names, ",") + ") {" + attributes + "} : (" +
                            llvm::join(types, ",") + ") -> tensor<" + result +
                            ">\nreturn %r : tensor<" + result + ">\n}"));
}

const Operand kSpecials = {"[-inf, -0.0, 0.0, inf, nan]", "5xf32"};
const Operand kNoShift = {"0", "1xi8"};
const std::string kIgnore = "nan_mode = #tosa.nan_mode<IGNORE>";

TEST(TosaSpecification, TablesOfSpecialValues) {
  EXPECT_EQ(of("tosa.exp", {kSpecials}, "5xf32"), "[0.0, 1.0, 1.0, inf, nan]");
  EXPECT_EQ(of("tosa.log", {kSpecials}, "5xf32"), "[nan, -inf, -inf, inf, nan]");
  EXPECT_EQ(of("tosa.sigmoid", {kSpecials}, "5xf32"), "[0.0, 0.5, 0.5, 1.0, nan]");
  EXPECT_EQ(of("tosa.tanh", {kSpecials}, "5xf32"), "[-1.0, -0.0, 0.0, 1.0, nan]");
  EXPECT_EQ(of("tosa.rsqrt", {kSpecials}, "5xf32"), "[nan, -inf, inf, 0.0, nan]");
  EXPECT_EQ(of("tosa.reciprocal", {kSpecials}, "5xf32"), "[-0.0, -inf, inf, 0.0, nan]");
  EXPECT_EQ(of("tosa.sin", {kSpecials}, "5xf32"), "[nan, -0.0, 0.0, nan, nan]");
  EXPECT_EQ(of("tosa.cos", {kSpecials}, "5xf32"), "[nan, 1.0, 1.0, nan, nan]");
  EXPECT_EQ(of("tosa.floor", {kSpecials}, "5xf32"), "[-inf, -0.0, 0.0, inf, nan]");
  EXPECT_EQ(of("tosa.abs", {kSpecials}, "5xf32"), "[inf, 0.0, 0.0, inf, nan]");
}

TEST(TosaSpecification, ErrorBounds) {
  // (1 + 2) 2^-10 e = 0.00796 around 2.71828, in steps of 2^-9.
  EXPECT_EQ(of("tosa.exp", {{"1.0", "1xf16"}}, "1xf16"), "[2.7109375 to 2.7246094]");
  // 1 ulp around a third.
  EXPECT_EQ(of("tosa.reciprocal", {{"3.0", "1xf32"}}, "1xf32"), "[0.3333333 to 0.33333334]");
  // Half an ulp: a tie may go either way, and nothing else may.
  EXPECT_EQ(of("tosa.add", {{"2048.0", "2xf16"}, {"[1.0, 0.5]", "2xf16"}}, "2xf16"),
            "[2048.0 to 2050.0, 2048.0]");
  // 2 k B e/2, with k = 3 and B = 3.
  EXPECT_EQ(of("tosa.reduce_sum", {{"[1.0, 2.0]", "2xf16"}}, "1xf16", "axis = 0 : i32"),
            "[2.9921875 to 3.0078125]");
  EXPECT_EQ(
      of("tosa.reduce_sum", {{"[3.0e38, 3.0e38, -3.0e38]", "3xf32"}}, "1xf32", "axis = 0 : i32"),
      "[anything]");
  EXPECT_EQ(of("tosa.reduce_sum", {{"[inf, -inf]", "2xf32"}}, "1xf32", "axis = 0 : i32"), "[nan]");
  EXPECT_EQ(of("tosa.abs", {{"-1.0e-45", "1xf32"}}, "1xf32"), "[1.0e-45 or 0.0]");
  EXPECT_EQ(of("tosa.mul", {{"[nan, inf, 2.0]", "3xf32"}, {"0.0", "1xf32"}, kNoShift}, "3xf32"),
            "[nan, nan, -0.0 or 0.0]");
}

TEST(TosaSpecification, NanModes) {
  Operand rows = {"[[nan, 1.0, 3.0, 3.0], [nan, nan, nan, nan], [nan, -inf, -inf, -inf]]",
                  "3x4xf32"};
  EXPECT_EQ(of("tosa.reduce_max", {rows}, "3x1xf32", "axis = 1 : i32"), "[[nan], [nan], [nan]]");
  EXPECT_EQ(of("tosa.reduce_max", {rows}, "3x1xf32", "axis = 1 : i32, " + kIgnore),
            "[[3.0], [nan], [-inf]]");
  EXPECT_EQ(of("tosa.argmax", {rows}, "3xi32", "axis = 1 : i32"), "[0, 0, 0]");
  EXPECT_EQ(of("tosa.argmax", {rows}, "3xi32", "axis = 1 : i32, " + kIgnore), "[2, 0, 1]");
  std::string bounds = "min_val = 2.0 : f32, max_val = 5.0 : f32";
  EXPECT_EQ(of("tosa.clamp", {kSpecials}, "5xf32", bounds), "[2.0, 2.0, 2.0, 5.0, nan]");
  EXPECT_EQ(of("tosa.clamp", {kSpecials}, "5xf32", bounds + ", " + kIgnore),
            "[2.0, 2.0, 2.0, 5.0, 2.0]");
}

TEST(TosaSpecification, SelectMayFlush) {
  EXPECT_EQ(of("tosa.select", {{"true", "1xi1"}, {"1.0e-45", "1xf32"}, {"1.0", "1xf32"}}, "1xf32"),
            "[1.0e-45 or 0.0]");
}

TEST(TosaSpecification, AnAccumulatorOfFortyEightBits) {
  Operand weights = {"127", "1x1x1x1024xi8"};
  EXPECT_EQ(
      of("tosa.conv2d",
         {{"32767", "1x1x1x1024xi16"}, weights, {"0", "1xi48"}, {"0", "1xi16"}, {"0", "1xi8"}},
         "1x1x1x1xi48",
         "acc_type = i48, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation "
         "= array<i64: 1, 1>"),
      "[[[[4261282816]]]]");
}

TEST(TosaSpecification, Casts) {
  EXPECT_EQ(of("tosa.cast", {{"[0.5, 1.5, 2.5, -2.5, 300.0, -inf]", "6xf32"}}, "6xi8"),
            "[0, 2, 2, -2, 127, -128]");
  EXPECT_EQ(of("tosa.cast", {{"[true, false]", "2xi1"}}, "2xi16"), "[1, 0]");
  EXPECT_EQ(of("tosa.cast", {{"[256, 384]", "2xi32"}}, "2xi8"), "[0, -128]");
  EXPECT_EQ(of("tosa.cast", {{"[2, 0]", "2xi32"}}, "2xi1"), "[true, false]");
  // To nearest, or toward zero.
  EXPECT_EQ(of("tosa.cast", {{"[2051.5, 1.0e6]", "2xf32"}}, "2xf16"), "[2050.0 to 2052.0, inf]");
  // Just above a tie: through f32 it would round down.
  EXPECT_EQ(of("tosa.cast", {{"1077936129", "1xi32"}}, "1xbf16"), "[1082130432.0]");
}

TEST(TosaSpecification, IntegerRules) {
  EXPECT_EQ(of("tosa.mul", {{"[65536, 7]", "2xi32"}, {"65536", "1xi32"}, kNoShift}, "2xi32"),
            "[0, 458752]");
  EXPECT_EQ(of("tosa.mul", {{"[3, -3]", "2xi32"}, {"1", "1xi32"}, {"1", "1xi8"}}, "2xi32"),
            "[2, -1]");
  EXPECT_EQ(of("tosa.negate", {{"[-128, 5]", "2xi8"}, {"1", "1xi8"}, {"2", "1xi8"}}, "2xi8"),
            "[127, -2]");
  EXPECT_EQ(of("tosa.arithmetic_right_shift", {{"[5, -5, 6]", "3xi8"}, {"[1, 1, 0]", "3xi8"}},
               "3xi8", "round = true"),
            "[3, -2, 6]");
  EXPECT_EQ(of("tosa.logical_right_shift", {{"-1", "1xi8"}, {"1", "1xi8"}}, "1xi8"), "[127]");
  EXPECT_EQ(of("tosa.intdiv", {{"[7, -7]", "2xi32"}, {"2", "1xi32"}}, "2xi32"), "[3, -3]");
  EXPECT_EQ(of("tosa.clz", {{"[0, 1, -1]", "3xi32"}}, "3xi32"), "[32, 31, 0]");
  // (x - 1) / 4 + 100, rounding a half up, and clipped.
  EXPECT_EQ(of("tosa.rescale",
               {{"[3, -5, 127]", "3xi8"},
                {"1073741824", "1xi32"},
                {"32", "1xi8"},
                {"1", "1xi8"},
                {"100", "1xi8"}},
               "3xi8",
               "scale32 = true, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = "
               "false, input_unsigned = false, output_unsigned = false"),
            "[101, 99, 127]");
}

/// The linked verifier rejects such bounds, so they are put in after parsing.
TEST(TosaSpecification, AClampWithItsBoundsOutOfOrderIsUndefined) {
  Case testCase = parseCase(R"(func.func @f() -> tensor<1xi32> {
    %x = arith.constant dense<2> : tensor<1xi32>
    %r = tosa.clamp %x {min_val = -1 : i32, max_val = 1 : i32} : (tensor<1xi32>) -> tensor<1xi32>
    return %r : tensor<1xi32>
  })");
  EXPECT_EQ(describe(testCase), "[1]");
  forEachScalar(testCase,
                [](Number &bound) { bound = Number::ofInt(-bound.asInt(), bound.element); });
  EXPECT_EQ(describe(testCase), "undefined");
}

TEST(TosaSpecification, AFailedRequireIsUndefined) {
  Operand least = {"-2147483648", "1xi32"};
  EXPECT_EQ(of("tosa.add", {least, {"-1", "1xi32"}}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.abs", {least}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.mul", {least, least, {"63", "1xi8"}}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.mul", {least, least, {"62", "1xi8"}}, "1xi32"), "[1]");
  EXPECT_EQ(of("tosa.intdiv", {least, {"-1", "1xi32"}}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.logical_left_shift", {least, {"32", "1xi32"}}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.reduce_sum", {{"[2147483647, 1, -5]", "3xi32"}}, "1xi32", "axis = 0 : i32"),
            "undefined");
  EXPECT_EQ(of("tosa.cast", {{"nan", "1xf32"}}, "1xi32"), "undefined");
  EXPECT_EQ(of("tosa.pow", {{"-1.0", "1xf32"}, {"2.0", "1xf32"}}, "1xf32"), "undefined");
  EXPECT_EQ(of("tosa.gather", {{"1", "1x2x1xi8"}, {"2", "1x1xi32"}}, "1x1x1xi8"), "undefined");
  EXPECT_EQ(
      of("tosa.scatter", {{"1", "1x2x1xi8"}, {"0", "1x2xi32"}, {"3", "1x2x1xi8"}}, "1x2x1xi8"),
      "undefined");
}

TEST(TosaSpecification, Layout) {
  Operand x = {"[[1, 2, 3], [4, 5, 6]]", "2x3xi8"};
  EXPECT_EQ(of("tosa.transpose", {x}, "3x2xi8", "perms = array<i32: 1, 0>"),
            "[[1, 4], [2, 5], [3, 6]]");
  EXPECT_EQ(of("tosa.reverse", {x}, "2x3xi8", "axis = 1 : i32"), "[[3, 2, 1], [6, 5, 4]]");
  EXPECT_EQ(of("tosa.reshape", {x, {"[-1, 2]", "shape"}}, "3x2xi8"), "[[1, 2], [3, 4], [5, 6]]");
  EXPECT_EQ(of("tosa.slice", {x, {"[1, 1]", "shape"}, {"[1, 2]", "shape"}}, "1x2xi8"), "[[5, 6]]");
  EXPECT_EQ(of("tosa.pad", {x, {"[0, 0, 1, 0]", "shape"}, {"9", "1xi8"}}, "2x4xi8"),
            "[[9, 1, 2, 3], [9, 4, 5, 6]]");
  EXPECT_EQ(of("tosa.concat", {x, {"[[7], [8]]", "2x1xi8"}}, "2x4xi8", "axis = 1 : i32"),
            "[[1, 2, 3, 7], [4, 5, 6, 8]]");
  EXPECT_EQ(of("tosa.tile", {{"[[1], [2]]", "2x1xi8"}, {"[2, 2]", "shape"}}, "4x2xi8"),
            "[[1, 1], [2, 2], [1, 1], [2, 2]]");
}

TEST(TosaSpecification, Windows) {
  Operand row = {"[[[[1], [2], [6]]]]", "1x1x3x1xi8"};
  Operand kernel = {"[[[[10], [1]]]]", "1x1x2x1xi8"};
  Operand zero = {"0", "1xi8"};
  EXPECT_EQ(of("tosa.conv2d", {row, kernel, {"100", "1xi32"}, {"1", "1xi8"}, zero}, "1x1x3x1xi32",
               "acc_type = i32, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>, dilation "
               "= array<i64: 1, 1>"),
            "[[[[100], [101], [115]]]]");
  EXPECT_EQ(of("tosa.transpose_conv2d", {row, kernel, {"0", "1xi32"}, zero, zero}, "1x1x4x1xi32",
               "acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"),
            "[[[[10], [21], [62], [6]]]]");
  // Padding does not count in the mean.
  EXPECT_EQ(of("tosa.avg_pool2d", {row, zero, zero}, "1x1x3x1xi8",
               "acc_type = i32, kernel = array<i64: 1, 2>, pad = array<i64: 0, 0, 0, 1>, stride = "
               "array<i64: 1, 1>"),
            "[[[[2], [4], [6]]]]");
  EXPECT_EQ(of("tosa.resize",
               {row, {"[1, 1, 2, 1]", "shape"}, {"[0, 0]", "shape"}, {"[0, 0]", "shape"}},
               "1x1x5x1xi32", "mode = #tosa.resize_mode<BILINEAR>"),
            "[[[[2], [3], [4], [8], [12]]]]");
}

TEST(ArithSpecification, MinAndMax) {
  Operand a = {"[nan, 1.0, -0.0]", "3xf32"};
  Operand b = {"[2.0, nan, 0.0]", "3xf32"};
  EXPECT_EQ(of("arith.maximumf", {a, b}, "3xf32"), "[nan, nan, 0.0]");
  EXPECT_EQ(of("arith.minimumf", {a, b}, "3xf32"), "[nan, nan, -0.0]");
  EXPECT_EQ(of("arith.maxnumf", {a, b}, "3xf32"), "[2.0, 1.0, -0.0 or 0.0]");
  EXPECT_EQ(of("arith.maxui", {{"-1", "1xi8"}, {"5", "1xi8"}}, "1xi8"), "[-1]");
  EXPECT_EQ(of("arith.maxsi", {{"true", "1xi1"}, {"false", "1xi1"}}, "1xi1"), "[false]");
}

TEST(ArithSpecification, RoundingWrappingAndPoison) {
  EXPECT_EQ(of("arith.addf", {{"2048.0", "2xf16"}, {"[1.0, 3.0]", "2xf16"}}, "2xf16"),
            "[2048.0, 2052.0]");
  EXPECT_EQ(of("arith.addi", {{"127", "1xi8"}, {"1", "1xi8"}}, "1xi8"), "[-128]");
  EXPECT_EQ(of("arith.addi", {{"127", "1xi8"}, {"1", "1xi8"}}, "1xi8",
               "overflowFlags = #arith.overflow<nsw>"),
            "undefined");
  EXPECT_EQ(of("arith.addf", {kSpecials, kSpecials}, "5xf32", "fastmath = #arith.fastmath<nnan>"),
            "[-inf, -0.0, 0.0, inf, poison]");
  EXPECT_EQ(of("arith.floordivsi", {{"[7, -7]", "2xi8"}, {"-2", "2xi8"}}, "2xi8"), "[-4, 3]");
  EXPECT_EQ(of("arith.ceildivsi", {{"[7, -7]", "2xi8"}, {"-2", "2xi8"}}, "2xi8"), "[-3, 4]");
  EXPECT_EQ(of("arith.fptoui", {{"256.0", "1xf32"}}, "1xi8"), "undefined");
  EXPECT_EQ(of("math.round", {{"[0.49999997, 2.5, -0.2]", "3xf32"}}, "3xf32"), "[0.0, 3.0, -0.0]");
}

TEST(LinalgSpecification, ReadingAnUninitialisedBooleanIsUndefined) {
  auto yielding = [](const std::string &value) {
    Case testCase = parseCase(R"(func.func @f() -> tensor<i1> {
      %e = tensor.empty() : tensor<i1>
      %true = arith.constant true
      %r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []}
          outs(%e : tensor<i1>) { ^bb0(%out: i1): linalg.yield )" +
                              value + " : i1 } -> tensor<i1>\nreturn %r : tensor<i1> }");
    testCase.runs = {{}};
    return describe(testCase);
  };
  EXPECT_EQ(yielding("%true"), "true");
  EXPECT_EQ(yielding("%out"), "undefined");
}

TEST(LinalgSpecification, OnlyAnOutputThatIsReadKeepsWhatNoIterationWrites) {
  auto yielding = [](const std::string &value) {
    Case testCase = parseCase(R"(func.func @f() -> tensor<2x2xi8> {
      %init = arith.constant dense<7> : tensor<2x2xi8>
      %three = arith.constant 3 : i8
      %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
          outs(%init : tensor<2x2xi8>) { ^bb0(%out: i8): linalg.yield )" +
                              value + " : i8 } -> tensor<2x2xi8>\nreturn %r : tensor<2x2xi8> }");
    testCase.runs = {{}};
    return describe(testCase);
  };
  EXPECT_EQ(yielding("%out"), "[[7, 7], [7, 7]]");
  EXPECT_EQ(yielding("%three"), "[[3, -128 to 127], [-128 to 127, 3]]");
}

TEST(VectorSpecification, AMaskSizeHasThirtyTwoBits) {
  auto mask = [](const std::string &size) {
    return describe(parseCase("func.func @f() -> vector<2xi1> { %n = arith.constant " + size +
                              " : index\n%r = vector.create_mask %n : vector<2xi1>\n"
                              "return %r : vector<2xi1> }"));
  };
  EXPECT_EQ(mask("-2147483648"), "[false, false]");
  EXPECT_EQ(mask("-2147483649"), "undefined");
}

/// The reducer evaluates its candidates before any verifier has seen them.
TEST(VectorSpecification, AnAccumulatorOfAnotherShapeIsUndefined) {
  Case testCase =
      parseCase(R"(func.func @f(%x: vector<2x3xi32>, %a: vector<2xi32>) -> vector<2xi32> {
    %r = vector.multi_reduction <add>, %x, %a [1] : vector<2x3xi32> to vector<2xi32>
    return %r : vector<2xi32>
  })");
  testCase.runs.front().back() = Tensor::splat(Number::ofInt(1, Element::I32), {1});
  EXPECT_EQ(describe(testCase), "undefined");
}

TEST(TosaSpecification, TheBranchThatIsNotTakenMustGiveTheSameShape) {
  auto withElse = [](const std::string &type) {
    return describe(parseCase(
        withInputs("dense<true> : tensor<i1>, dense<1> : tensor<1xi32>, dense<2> : " + type, R"(
      func.func @f(%c: tensor<i1>, %x: tensor<1xi32>, %y: tensor<?xi32>) -> tensor<1xi32> {
        %r = tosa.cond_if %c : tensor<i1> -> tensor<1xi32> {
          tosa.yield %x : tensor<1xi32>
        } else {
          tosa.yield %y : tensor<?xi32>
        }
        return %r : tensor<1xi32>
      })")));
  };
  EXPECT_EQ(withElse("tensor<1xi32>"), "[1]");
  EXPECT_EQ(withElse("tensor<2xi32>"), "undefined");
}

TEST(TosaSpecification, AnAccumulatorNarrowerThanTheInputIsUndefined) {
  Operand zero = {"0.0", "1xf64"};
  EXPECT_EQ(of("tosa.depthwise_conv2d",
               {{"1.0e300", "1x1x1x1xf64"}, {"0.0", "1x1x1x1xf64"}, zero, zero, zero},
               "1x1x1x1xf64",
               "acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, "
               "stride = array<i64: 1, 1>"),
            "undefined");
}

TEST(TosaSpecification, AResultTypeThatTheTableLacksIsOutsideIt) {
  auto isListed = [](const char *op, Element input, Element result) {
    return isWithinSpecification({op, {Type::tensor(input, {1})}, {Type::tensor(result, {1})}});
  };
  EXPECT_TRUE(isListed("tosa.table", Element::I16, Element::I32));
  EXPECT_FALSE(isListed("tosa.table", Element::I16, Element::I8));
  EXPECT_TRUE(isListed("tosa.matmul", Element::F16, Element::F32));
  EXPECT_FALSE(isListed("tosa.matmul", Element::F16, Element::BF16));
  EXPECT_FALSE(isListed("tosa.argmax", Element::F32, Element::I8));
}

TEST(LinalgSpecification, SoftmaxRows) {
  Case testCase = parseCase(withInputs("dense<[[0xFF800000, 0xFF800000], [0x7F800000, 1.0], "
                                       "[-200.0, 0xFF800000], [5.0, 5.0]]> : tensor<4x2xf32>",
                                       R"(
    func.func @f(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
      %r = linalg.softmax dimension(1) ins(%x : tensor<?x2xf32>) outs(%x : tensor<?x2xf32>) -> tensor<?x2xf32>
      return %r : tensor<?x2xf32>
    })"));
  EXPECT_EQ(describe(testCase), "[[nan, nan], [nan, nan], [1.0, 0.0], [0.5, 0.5]]");
}

TEST(LinalgSpecification, ABodyOfAnotherFormRunsInOrder) {
  Case testCase =
      parseCase(withInputs("dense<[1, 2, 3]> : tensor<3xi32>, dense<10> : tensor<i32>", R"(
    func.func @f(%x: tensor<3xi32>, %init: tensor<i32>) -> tensor<i32> {
      %r = linalg.reduce ins(%x : tensor<3xi32>) outs(%init : tensor<i32>) dimensions = [0] (%a: i32, %acc: i32) {
        %d = arith.subi %a, %acc : i32
        linalg.yield %d : i32
      }
      return %r : tensor<i32>
    })"));
  EXPECT_EQ(describe(testCase), "-8");
}

} // namespace
} // namespace plumb
