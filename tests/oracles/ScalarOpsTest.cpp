// The rules of `arith`, `math` and `index`, against values worked out from their op
// definitions.
#include "generators/Values.h"
#include "oracles/Evaluation.h"
#include "tests/support/Cases.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

namespace plumb {
namespace {

/// The acceptable set of `%r` after `body`, or why there is none.
std::string after(const std::string &body, const std::string &type) {
  Case testCase =
      parseCase("func.func @f() -> " + type + " {\n" + body + "\nreturn %r : " + type + "\n}");
  if (std::string gaps = firstUnsupported(testCase); !gaps.empty())
    return "no rule for " + gaps;
  Evaluation reference = evaluate(testCase, {});
  if (reference.refusal)
    return nameOf(reference.refusal->verdict).str();
  const SetTensor &result = reference.result(0);
  return nestedText(result.shape, [&](size_t i) { return result.sets[i].text(result.element); });
}

/// The same, where `%a`, `%b` and `%c` are constants of one type. That is the result's by default.
std::string of(const std::string &body, const std::string &type,
               const std::vector<std::string> &values, const std::string &result = "") {
  std::string constants;
  for (auto [name, value] : llvm::zip(StringRef("abc"), values))
    constants += llvm::join_items("", "%", name, " = arith.constant ", value, " : ", type, "\n");
  return after(constants + body, result.empty() ? type : result);
}

/// One op whose operands and result have one type.
std::string plain(const std::string &op, const std::string &type,
                  const std::vector<std::string> &values, const std::string &flags = "") {
  std::string operands = StringRef("%a, %b, %c").take_front(4 * values.size() - 2).str();
  return of("%r = " + op + " " + operands + " " + flags + " : " + type, type, values);
}

const std::string kInf = "0x7F800000";
const std::string kNan = "0x7FC00000";

TEST(ArithRules, ExtendedOpsGiveTheUpperPart) {
  EXPECT_EQ(of("%s, %r = arith.addui_extended %a, %b : i8, i1", "i8", {"255", "1"}, "i1"), "true");
  EXPECT_EQ(of("%s, %r = arith.addui_extended %a, %b : i8, i1", "i8", {"127", "1"}, "i1"), "false");
  EXPECT_EQ(of("%l, %r = arith.mului_extended %a, %b : i64", "i64", {"-1", "-1"}), "-2");
  EXPECT_EQ(of("%l, %r = arith.mulsi_extended %a, %b : i3", "i3", {"-4", "3"}), "-2");
  EXPECT_EQ(of("%r, %h = arith.mulsi_extended %a, %b : i3", "i3", {"-4", "3"}), "-4");
}

TEST(ArithRules, ABrokenFlagIsPoison) {
  EXPECT_EQ(plain("arith.shli", "i8", {"64", "1"}, "overflow<nuw>"), "-128");
  EXPECT_EQ(plain("arith.shli", "i8", {"64", "1"}, "overflow<nsw>"), "undefined");
  EXPECT_EQ(plain("arith.shli", "i8", {"-1", "1"}, "overflow<nuw>"), "undefined");
  EXPECT_EQ(plain("arith.shrsi", "i8", {"-4", "2"}, "exact"), "-1");
  EXPECT_EQ(plain("arith.shrui", "i8", {"5", "1"}, "exact"), "undefined");
  EXPECT_EQ(plain("arith.shrui", "i3", {"-1", "3"}), "undefined");
  EXPECT_EQ(plain("arith.muli", "i64", {"-1", "1"}, "overflow<nuw>"), "-1");
  EXPECT_EQ(plain("arith.muli", "i64", {"-1", "-1"}, "overflow<nuw>"), "undefined");
  EXPECT_EQ(of("%r = arith.trunci %a overflow<nuw> : i64 to i8", "i64", {"-1"}, "i8"), "undefined");
}

TEST(ArithRules, ABadDivisionIsUndefinedEvenIfUnused) {
  auto unused = [](const std::string &op, const std::string &a, const std::string &b) {
    return of("%q = " + op + " %a, %b : i8\n%r = arith.constant 1 : i8", "i8", {a, b});
  };
  EXPECT_EQ(unused("arith.shli", "1", "8"), "1");
  EXPECT_EQ(unused("arith.divui", "1", "0"), "undefined");
  EXPECT_EQ(unused("arith.divsi", "-128", "-1"), "undefined");
  EXPECT_EQ(unused("math.ipowi", "0", "-1"), "undefined");
}

TEST(ArithRules, ARemainderHasTheDividendsSign) {
  EXPECT_EQ(plain("arith.remf", "f32", {"-5.5", "2.0"}), "-1.5");
  EXPECT_EQ(plain("arith.remf", "f32", {"-4.0", "-2.0"}), "-0.0");
  EXPECT_EQ(plain("arith.remf", "f32", {"3.0", kInf}), "3.0");
  EXPECT_EQ(plain("arith.remf", "f32", {"3.0", "0.0"}), "nan");
}

TEST(ArithRules, RoundingModes) {
  auto in = [](const std::string &mode) {
    return of("%r = arith.truncf %a " + mode + " : vector<3xf32> to vector<3xf16>", "vector<3xf32>",
              {"dense<[2049.0, -2049.0, 1.0e6]>"}, "vector<3xf16>");
  };
  EXPECT_EQ(in("to_nearest_even"), "[2048.0, -2048.0, inf]");
  EXPECT_EQ(in("to_nearest_away"), "[2050.0, -2050.0, inf]");
  EXPECT_EQ(in("upward"), "[2050.0, -2048.0, inf]");
  EXPECT_EQ(in("downward"), "[2048.0, -2050.0, 65504.0]");
  EXPECT_EQ(in("toward_zero"), "[2048.0, -2048.0, 65504.0]");
}

TEST(ArithRules, ABitcastKnowsAllBitsButThoseOfNan) {
  std::string toInt = "%r = arith.bitcast %a : f32 to i32";
  std::string toFloat = "%r = arith.bitcast %a : i32 to f32";
  EXPECT_EQ(of(toInt, "f32", {"-0.0"}, "i32"), "-2147483648");
  EXPECT_EQ(of(toInt, "f32", {kNan}, "i32"), "-2147483648 to 2147483647");
  EXPECT_EQ(of(toFloat, "i32", {"0x3FC00000"}, "f32"), "1.5");
  EXPECT_EQ(of(toFloat, "i32", {"0x7F800001"}, "f32"), "anything");
  EXPECT_EQ(after("%m = memref.alloca() : memref<2xi32>\n"
                  "%f = arith.bitcast %m : memref<2xi32> to memref<2xf32>\n"
                  "%r = arith.constant 1 : i8",
                  "i8"),
            "unsupported");
}

TEST(ArithRules, OnlyFlagsWithoutABoundAreRefused) {
  EXPECT_EQ(plain("arith.maximumf", "f32", {"1.0", "2.0"}, "fastmath<fast>"), "2.0");
  EXPECT_EQ(plain("arith.negf", "f32", {kInf}, "fastmath<fast>"), "undefined");
  EXPECT_EQ(plain("arith.addf", "f32", {"1.0", "2.0"}, "fastmath<afn,arcp>"), "3.0");
  EXPECT_EQ(plain("arith.addf", "f32", {"1.0", "2.0"}, "fastmath<reassoc>"),
            "2.9999971 to 3.0000029");
  EXPECT_THAT(plain("math.exp", "f32", {"1.0"}, "fastmath<afn>"),
              testing::MatchesRegex("2.7169.* to 2.7196.*"));
  EXPECT_EQ(plain("arith.remf", "f32", {"1.0", "2.0"}, "fastmath<afn>"), "unsupported");
  // The reciprocal overflows.
  EXPECT_THAT(plain("arith.divf", "f32", {"1.0e-45", "1.0e-45"}, "fastmath<arcp>"),
              HasSubstr("inf"));
}

TEST(ElementTypes, EightBitFloats) {
  auto narrowed = [](const std::string &value, const std::string &type) {
    return of("%r = arith.truncf %a : f32 to " + type, "f32", {value}, type);
  };
  EXPECT_EQ(narrowed("464.0", "f8E4M3FN"), "448.0");
  EXPECT_EQ(narrowed("465.0", "f8E4M3FN"), "448.0 or nan");
  EXPECT_EQ(narrowed("1.0e6", "f8E5M2"), "inf");
  EXPECT_EQ(of("%n = arith.truncf %a : f32 to f8E4M3FNUZ\n%r = arith.extf %n : f8E4M3FNUZ to f32",
               "f32", {"-1.0e-9"}),
            "0.0");
  EXPECT_EQ(plain("arith.addf", "f8E4M3FN", {"16.0", "0.5"}), "16.0");
  EXPECT_EQ(plain("arith.addf", "f8E4M3FN", {"448.0", "448.0"}), "anything");
}

TEST(ElementTypes, UnsignedIntegers) {
  std::string constant = "%u = \"tosa.const\"() {values = dense<200> : tensor<1xui8>} : () -> "
                         "tensor<1xui8>\n";
  auto castTo = [&](const std::string &type) {
    return after(constant + "%r = builtin.unrealized_conversion_cast %u : tensor<1xui8> to " + type,
                 type);
  };
  EXPECT_EQ(castTo("tensor<1xi8>"), "[-56]");
  EXPECT_EQ(castTo("tensor<1xi16>"), "unsupported");
  EXPECT_EQ(
      after(constant + "%r = tosa.identity %u : (tensor<1xui8>) -> tensor<1xui8>", "tensor<1xui8>"),
      "[200]");
  EXPECT_EQ(
      after(constant + "%r = tosa.cast %u : (tensor<1xui8>) -> tensor<1xi32>", "tensor<1xi32>"),
      "no rule for tosa.cast on ui8");
}

TEST(MathRules, Integers) {
  EXPECT_EQ(plain("math.absi", "i8", {"-128"}), "-128");
  EXPECT_EQ(plain("math.ipowi", "i8", {"3", "5"}), "-13");
  EXPECT_EQ(plain("math.ipowi", "i8", {"-1", "-3"}), "-1");
  EXPECT_EQ(plain("math.ipowi", "i8", {"2", "-1"}), "0");
  EXPECT_EQ(plain("math.ctlz", "i5", {"1"}), "4");
}

TEST(MathRules, FmaDoesNotRoundItsProduct) {
  // (1 + 2^-12)^2 - (1 + 2^-11) is 2^-24.
  EXPECT_EQ(plain("math.fma", "f32", {"1.000244140625", "1.000244140625", "-1.00048828125"}),
            "5.9604645e-08");
  EXPECT_EQ(plain("math.fma", "f64", {"1.0e308", "2.0", "-1.0e308"}), "1.0e+308");
  EXPECT_EQ(plain("math.fma", "f32", {kInf, "0.0", "1.0"}), "nan");
}

TEST(MathRules, ANegativeBaseNeedsAWholeExponent) {
  EXPECT_THAT(plain("math.powf", "f32", {"-2.0", "3.0"}), testing::StartsWith("-8.0000"));
  EXPECT_THAT(plain("math.powf", "f32", {"-2.0", "2.0"}), testing::StartsWith("3.9999"));
  EXPECT_EQ(plain("math.powf", "f32", {"-2.0", "0.5"}), "nan");
  EXPECT_EQ(plain("math.powf", "f32", {"0.0", "0.0"}), "undefined");
}

TEST(MathRules, SpecialValues) {
  auto test = [](const std::string &op) {
    return of("%r = math." + op + " %a : vector<5xf32>", "vector<5xf32>",
              {"dense<[0.0, 1.0e-40, 1.0, " + kInf + ", " + kNan + "]>"}, "vector<5xi1>");
  };
  EXPECT_EQ(test("isnan"), "[false, false, false, false, true]");
  EXPECT_EQ(test("isinf"), "[false, false, false, true, false]");
  EXPECT_EQ(test("isfinite"), "[true, true, true, false, false]");
  EXPECT_EQ(test("isnormal"), "[false, false, true, false, false]");
  EXPECT_EQ(plain("math.asin", "f32", {"1.5"}), "nan");
  EXPECT_EQ(plain("math.atanh", "f32", {"-1.0"}), "-inf");
  EXPECT_EQ(plain("math.atan2", "f32", {"-0.0", "1.0"}), "-0.0");
}

/// Each operand is itself inexact: a third of a drawn number.
TEST(MathRules, TheCLibraryIsInsideEachSet) {
  constexpr int kTrials = 400;
  struct Function {
    std::string call;
    float (*compute)(float, float);
  };
  const std::vector<Function> functions = {
      {"math.tan %x", [](float x, float) { return std::tan(x); }},
      {"math.acos %x", [](float x, float) { return std::acos(x); }},
      {"math.cosh %x", [](float x, float) { return std::cosh(x); }},
      {"math.acosh %x", [](float x, float) { return std::acosh(x); }},
      {"math.atanh %x", [](float x, float) { return std::atanh(x); }},
      {"math.erfc %x", [](float x, float) { return std::erfc(x); }},
      {"math.atan2 %x, %y", [](float x, float y) { return std::atan2(x, y); }},
      {"math.powf %x, %y", [](float x, float y) { return std::pow(x, y); }},
      {"arith.remf %x, %y", [](float x, float y) { return std::fmod(x, y); }},
      {"math.fma %x, %y, %x", [](float x, float y) { return std::fma(x, y, x); }}};
  Random random(1);
  for (const auto &[call, compute] : functions) {
    Case testCase = parseCase("func.func @f(%a: f32, %b: f32) -> f32 {\n"
                              "%three = arith.constant 3.0 : f32\n"
                              "%x = arith.divf %a, %three : f32\n"
                              "%y = arith.divf %b, %three : f32\n%r = " +
                              call + " : f32\nreturn %r : f32 }");
    for (int trial = 0; trial < kTrials; ++trial) {
      plumb::Run run = {drawTensor(random, Element::F32, {}, drawPalette(random)),
                        drawTensor(random, Element::F32, {}, drawPalette(random))};
      auto third = [&](size_t i) { return static_cast<float>(run[i].at(0).asFloat()) / 3; };
      Evaluation reference = evaluate(testCase, run);
      ASSERT_TRUE(reference.refusal ||
                  reference.result(0).sets[0].floats().contains(compute(third(0), third(1))))
          << call << " of " << third(0) << " and " << third(1);
    }
  }
}

TEST(IndexRules, AreThoseOfArith) {
  EXPECT_EQ(of("%r = index.floordivs %a, %b", "index", {"7", "-2"}), "-4");
  EXPECT_EQ(of("%r = index.remu %a, %b", "index", {"7", "0"}), "undefined");
  EXPECT_EQ(of("%r = index.cmp ult(%a, %b)", "index", {"1", "-1"}, "i1"), "true");
  EXPECT_EQ(of("%r = index.cmp slt(%a, %b)", "index", {"1", "-1"}, "i1"), "false");
  EXPECT_EQ(of("%r = index.castu %a : i8 to index", "i8", {"-1"}, "index"), "255");
  EXPECT_EQ(after("%r = index.sizeof", "index"), "64");
}

TEST(SignalingNan, IsANanUnlessAnOpMayTellItApart) {
  auto isForgiven = [](const std::string &op, const std::string &nan) {
    Case testCase = parseCase(withInputs(nan + " : f32, 1.0 : f32",
                                         "func.func @f(%a: f32, %b: f32) -> f32 {\n%r = " + op +
                                             " %a, %b : f32\nreturn %r : f32\n}"));
    return evaluate(testCase, testCase.runs.front()).isForgiven();
  };
  EXPECT_FALSE(isForgiven("arith.maximumf", "0x7F800001"));
  EXPECT_FALSE(isForgiven("arith.maxnumf", "0x7FC00001"));
  EXPECT_TRUE(isForgiven("arith.maxnumf", "0x7F800001"));
}

} // namespace
} // namespace plumb
